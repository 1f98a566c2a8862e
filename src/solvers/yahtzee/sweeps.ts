import { type Ending, isOpen, MOST_ENDINGS, type TurnEndings } from "./endings.ts";
import { FIRST_ROLL, KEEPS, ROLL_CHANCES, WITH_ONE_FEWER, WITH_ONE_MORE } from "./keeps.ts";
import { UPPER_TOTALS } from "./position.ts";

/*
 * A turn is solved backwards on one sheet of numbers, with a row for each keep and each ending.
 * A row has several lanes: positions with the same open boxes have the same choices, so they are solved
 * side by side, and the cost of finding each row is shared between them.
 */

const MOST_LANES = 2 * UPPER_TOTALS;
const KEEP_ROWS = KEEPS.length;
const BEST_ZERO_ROW = KEEP_ROWS + MOST_ENDINGS;

const sheet = new Float64Array((BEST_ZERO_ROW + 1) * MOST_LANES);
const RIVALS = WITH_ONE_FEWER.map((fewer, keep) => Int32Array.of(keep, ...fewer));
const CHANCES = Float64Array.from(ROLL_CHANCES);
const sources = new Int32Array(16);

// `| 0` tells the compiler that an index can't overflow, which spares it a check in the hottest loops.
const at = (row: number, lane: number): number => sheet[(row + lane) | 0];
const put = (row: number, lane: number, worth: number): void => {
  sheet[(row + lane) | 0] = worth;
};

/** The larger of two numbers, without a branch that the processor could guess wrongly. */
const larger = (one: number, other: number): number => (one + other + Math.abs(one - other)) * 0.5;
const bestOf = (a: number, b: number, lane: number): number => larger(at(a, lane), at(b, lane));

/** The rows of the keeps, for reading. */
export const keepRows = sheet.subarray(0, KEEP_ROWS * MOST_LANES);

/** Where the caller writes the worth of each ending, at `ending.id * lanes + lane`, before `chooseBoxes`. */
export function endingRows(lanes: number): Float64Array {
  return sheet.subarray(KEEP_ROWS * lanes);
}

/** Gives each roll the worth of its best box. */
export function chooseBoxes({ filled, all, scoring, jokers }: TurnEndings, lanes: number): void {
  // No box is better off for a zero, so the best zero can stand in for all the boxes that a roll misses.
  const zeros = all.filter(({ points, isJoker }) => points === 0 && !isJoker);
  if (zeros.length > 0) takeBestEnding(BEST_ZERO_ROW, zeros, lanes);
  for (let roll = 0; roll < scoring.length; roll++) {
    let count = 0;
    if (zeros.length > 0) sources[count++] = BEST_ZERO_ROW;
    for (const ending of scoring[roll]) if (isOpen(filled, ending)) sources[count++] = KEEP_ROWS + ending.id;
    takeBest(FIRST_ROLL + roll, sources, count, lanes);
  }
  for (const [roll, endings] of jokers) takeBestEnding(FIRST_ROLL + roll, endings, lanes);
}

function takeBestEnding(target: number, endings: readonly Ending[], lanes: number): void {
  for (const [index, { id }] of endings.entries()) sources[index] = KEEP_ROWS + id;
  takeBest(target, sources, endings.length, lanes);
}

/** Gives each keep the mean worth of the rolls it leads to: the mean of itself with one die more. */
export function averageRolls(lanes: number): void {
  for (let keep = FIRST_ROLL - 1; keep >= 0; keep--) {
    const more = WITH_ONE_MORE[keep];
    const row = keep * lanes;
    const a = more[0] * lanes;
    const b = more[1] * lanes;
    const c = more[2] * lanes;
    const d = more[3] * lanes;
    const e = more[4] * lanes;
    const f = more[5] * lanes;
    for (let lane = 0; lane < lanes; lane++) {
      const low = at(a, lane) + at(b, lane) + at(c, lane);
      const high = at(d, lane) + at(e, lane) + at(f, lane);
      put(row, lane, (low + high) * (1 / 6));
    }
  }
}

/** Gives each roll the worth of its best keep: the best of itself and itself with one die fewer. */
export function chooseKeeps(lanes: number): void {
  for (let keep = 1; keep < KEEP_ROWS; keep++) takeBest(keep, RIVALS[keep], RIVALS[keep].length, lanes);
}

/** Gives the first row the mean worth of all rolls: the one row of `averageRolls` that opens a turn. */
export function averageOpeningRoll(lanes: number): void {
  sheet.fill(0, 0, lanes);
  for (let roll = 0; roll < CHANCES.length; roll += 2) {
    const row = (FIRST_ROLL + roll) * lanes;
    const chance = CHANCES[roll];
    const nextChance = CHANCES[roll + 1];
    for (let lane = 0; lane < lanes; lane++) {
      sheet[lane] += chance * at(row, lane) + nextChance * at(row + lanes, lane);
    }
  }
}

/** Sets a row to the best of the first `count` of `rows`, reading up to five of them in one pass. */
function takeBest(target: number, rows: Int32Array, count: number, lanes: number): void {
  const row = target * lanes;
  for (let next = 1; next === 1 || next < count; next += 4) {
    const a = next === 1 ? rows[0] * lanes : row;
    const b = rows[Math.min(next, count - 1)] * lanes;
    const c = rows[Math.min(next + 1, count - 1)] * lanes;
    const d = rows[Math.min(next + 2, count - 1)] * lanes;
    const e = rows[Math.min(next + 3, count - 1)] * lanes;
    const left = count - next;
    if (left <= 1) for (let lane = 0; lane < lanes; lane++) put(row, lane, bestOf(a, b, lane));
    else if (left === 2)
      for (let lane = 0; lane < lanes; lane++) put(row, lane, larger(bestOf(a, b, lane), at(c, lane)));
    else if (left === 3)
      for (let lane = 0; lane < lanes; lane++) put(row, lane, larger(bestOf(a, b, lane), bestOf(c, d, lane)));
    else
      for (let lane = 0; lane < lanes; lane++)
        put(row, lane, larger(larger(bestOf(a, b, lane), at(e, lane)), bestOf(c, d, lane)));
  }
}
