import { type Ending, isOpen, MOST_ENDINGS, type TurnEndings } from "./endings.ts";
import { FIRST_ROLL, KEEPS, ROLL_CHANCES, ROLLS, WITH_ONE_FEWER, WITH_ONE_MORE } from "./keeps.ts";
import { averageRolls, chooseBoxes, chooseKeeps, endingRows, keepRows } from "./sweeps.ts";

/** One turn, solved for any measure of worth: points to come, or the chance of winning. */
export interface Plan {
  readonly endings: TurnEndings;
  /** By ending id. */
  readonly ofEnding: Float64Array;
  /** `ofKeep[n][keep]` is the worth of keeping those dice and rolling the rest, with n + 1 rolls left. */
  readonly ofKeep: readonly Float64Array[];
}

/** Points closer than this differ by rounding alone. */
export const SAME_POINTS = 1e-9;

export function planTurn(endings: TurnEndings, worthOf: (ending: Ending) => number): Plan {
  const ofEnding = new Float64Array(MOST_ENDINGS);
  for (const ending of endings.all) ofEnding[ending.id] = worthOf(ending);
  endingRows(1).set(ofEnding);
  chooseBoxes(endings, 1);
  averageRolls(1);
  const withOneRoll = keepRows.slice(0, KEEPS.length);
  chooseKeeps(1);
  averageRolls(1);
  return { endings, ofEnding, ofKeep: [withOneRoll, keepRows.slice(0, KEEPS.length)] };
}

const bestKeeps = new Int32Array(KEEPS.length);
const rolled = new Float64Array(KEEPS.length);
const kept = new Float64Array(KEEPS.length);

/**
 * The chance of each ending, by id, for a player who follows a plan for points through a whole turn.
 * Of equal choices they take the one that keeps most, or the first box, as the top of `rankChoices` does.
 */
export function endingChances(plan: Plan): Float64Array {
  kept.fill(0);
  rolled.set(ROLL_CHANCES, FIRST_ROLL);
  for (const rollsAfter of [1, 0]) {
    findBestKeeps(plan.ofKeep[rollsAfter], plan.ofKeep[0]);
    kept.fill(0, 0, FIRST_ROLL);
    for (let roll = FIRST_ROLL; roll < KEEPS.length; roll++) kept[bestKeeps[roll]] += rolled[roll];
    rollTheRest();
  }
  const chances = new Float64Array(MOST_ENDINGS);
  for (let roll = 0; roll < ROLLS.length; roll++) {
    const chance = kept[FIRST_ROLL + roll] + rolled[FIRST_ROLL + roll];
    if (chance > 0) chances[bestEnding(plan, roll)] += chance;
  }
  return chances;
}

/** To keep all five is to score them now, which is worth what it would be after the last roll. */
function findBestKeeps(ofKeep: Float64Array, ofScoring: Float64Array): void {
  for (let keep = 0; keep < KEEPS.length; keep++) {
    let best = keep;
    let worth = keep < FIRST_ROLL ? ofKeep[keep] : ofScoring[keep];
    for (const fewer of WITH_ONE_FEWER[keep]) {
      const rival = bestKeeps[fewer];
      if (ofKeep[rival] > worth + (rival > best ? -SAME_POINTS : SAME_POINTS)) {
        best = rival;
        worth = ofKeep[rival];
      }
    }
    bestKeeps[keep] = best;
  }
}

/** Spreads the chance of each keep over the rolls that it leads to, a die at a time. */
function rollTheRest(): void {
  rolled.set(kept);
  rolled.fill(0, FIRST_ROLL);
  for (let keep = 0; keep < FIRST_ROLL; keep++) {
    const share = rolled[keep] / 6;
    if (share > 0) for (const more of WITH_ONE_MORE[keep]) rolled[more] += share;
  }
}

function bestEnding({ endings, ofEnding, ofKeep }: Plan, roll: number): number {
  const worth = ofKeep[0][FIRST_ROLL + roll] - SAME_POINTS;
  for (const ending of endings.jokers.get(roll) ?? endings.plain[roll]) {
    if (isOpen(endings.filled, ending) && ofEnding[ending.id] >= worth) return ending.id;
  }
  throw new Error("A roll's worth is that of none of its boxes");
}
