import { MOST_ENDINGS } from "./endings.ts";
import { FIRST_ROLL, KEEPS, ROLL_CHANCES, WITH_ONE_FEWER, WITH_ONE_MORE } from "./keeps.ts";
import { type Plan, SAME_POINTS } from "./plan.ts";

// Constants of this module, and flat typed arrays, are what the compiler builds into a loop.
const KEEP_COUNT = KEEPS.length;
const ROLLS_FROM = FIRST_ROLL;
const MARGIN = SAME_POINTS;
const OPENING_CHANCES = Float64Array.from(ROLL_CHANCES);
const MORE = Int32Array.from(WITH_ONE_MORE.flat());

/** Every step from a keep to one with a die fewer, smallest keeps first. */
const STEP_FROM = Int32Array.from(WITH_ONE_FEWER.flatMap((fewer, keep) => fewer.map(() => keep)));
const STEP_TO = Int32Array.from(WITH_ONE_FEWER.flat());
const ITSELF = Int32Array.from(KEEPS, (_, keep) => keep);

const bestKeeps = new Int32Array(KEEP_COUNT);
const bestWorths = new Float64Array(KEEP_COUNT);
const rolled = new Float64Array(KEEP_COUNT);
const kept = new Float64Array(KEEP_COUNT);

/**
 * The chance of each ending, by id, for a player who follows a plan for points through a whole turn.
 * Of equal choices they take the one that keeps most, or the first box, as the top of `rankChoices` does.
 */
export function endingChances(plan: Plan): Float64Array {
  kept.fill(0);
  rolled.set(OPENING_CHANCES, ROLLS_FROM);
  for (const rollsAfter of [1, 0]) {
    findBestKeeps(plan.ofKeep[rollsAfter], plan.ofKeep[0]);
    kept.fill(0, 0, ROLLS_FROM);
    for (let roll = ROLLS_FROM; roll < KEEP_COUNT; roll++) kept[bestKeeps[roll]] += rolled[roll];
    rollTheRest();
  }
  return scoreRolls(plan);
}

/** To keep all five is to score them now, which is worth what it would be after the last roll. */
function findBestKeeps(ofKeep: Float64Array, ofScoring: Float64Array): void {
  bestKeeps.set(ITSELF);
  bestWorths.set(ofKeep);
  bestWorths.set(ofScoring.subarray(ROLLS_FROM), ROLLS_FROM);
  for (let step = 0; step < STEP_FROM.length; step++) {
    const keep = STEP_FROM[step];
    const fewer = STEP_TO[step];
    const gain = bestWorths[fewer] - bestWorths[keep];
    if (gain > -MARGIN && (gain > MARGIN || bestKeeps[fewer] > bestKeeps[keep])) {
      bestKeeps[keep] = bestKeeps[fewer];
      bestWorths[keep] = bestWorths[fewer];
    }
  }
}

/** Spreads the chance of each keep over the rolls that it leads to, a die at a time. */
function rollTheRest(): void {
  rolled.set(kept);
  rolled.fill(0, ROLLS_FROM);
  for (let keep = 0; keep < ROLLS_FROM; keep++) {
    const share = rolled[keep] / 6;
    if (share === 0) continue;
    for (let face = 0; face < 6; face++) rolled[MORE[keep * 6 + face]] += share;
  }
}

function scoreRolls({ endings: { filled, plain, jokers }, ofEnding, ofKeep }: Plan): Float64Array {
  const chances = new Float64Array(MOST_ENDINGS);
  for (let roll = ROLLS_FROM; roll < KEEP_COUNT; roll++) {
    const choices = jokers.get(roll - ROLLS_FROM) ?? plain[roll - ROLLS_FROM];
    const worth = ofKeep[0][roll] - MARGIN;
    let best = 0;
    while (filled & (1 << choices[best].box) || ofEnding[choices[best].id] < worth) best++;
    chances[choices[best].id] += kept[roll] + rolled[roll];
  }
  return chances;
}
