import { type Ending, MOST_ENDINGS, type TurnEndings } from "./endings.ts";
import { KEEPS } from "./keeps.ts";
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
