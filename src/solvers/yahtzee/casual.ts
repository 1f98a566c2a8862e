import { BOXES, type Box, UPPER_BOXES } from "../../games/yahtzee/boxes.ts";
import { countOf, DICE, FACES, longestRun } from "../../games/yahtzee/dice.ts";
import { openBoxes } from "../../games/yahtzee/scorecard.ts";
import { optionsFor } from "../../games/yahtzee/scoring.ts";
import type { Action, Situation } from "./choices.ts";

const MADE_HANDS: readonly Box[] = ["yahtzee", "large-straight", "full-house"];

/** Chance takes any roll, so even a casual player is this many points reluctant to spend it. */
const CHANCE_RELUCTANCE = 12;

/** Plays by rules of thumb, as at a kitchen table: no look-ahead, and no thought for the bonus. */
export function casualAction({ card, dice, rollsLeft, rules }: Situation): Action {
  const open = openBoxes(card);
  const options = optionsFor(open, dice, rules);
  const appeal = (box: Box): number => (options[box] ?? 0) - (box === "chance" ? CHANCE_RELUCTANCE : 0);
  const box = BOXES.filter((each) => each in options).reduce((best, each) =>
    appeal(each) > appeal(best) ? each : best,
  );
  if (rollsLeft === 0 || MADE_HANDS.some((made) => options[made])) return { box };

  const keep = diceWorthKeeping(open, dice);
  return keep.length === DICE ? { box } : { keep };
}

function diceWorthKeeping(open: readonly Box[], dice: readonly number[]): number[] {
  const run = longestRun(dice);
  const wantsStraight = open.includes("small-straight") || open.includes("large-straight");
  const mostAlike = Math.max(...FACES.map((face) => countOf(dice, face)));
  if (wantsStraight && (run.length >= 4 || (run.length === 3 && mostAlike < 3))) return run;

  const wantsAnyFace = open.some(
    (box) => box.endsWith("of-a-kind") || box === "yahtzee" || box === "full-house",
  );
  const isWanted = (face: number): boolean => open.includes(UPPER_BOXES[face - 1]);
  const pull = (face: number): number => countOf(dice, face) + (isWanted(face) ? 0.5 : 0);
  const face = FACES.filter((each) => wantsAnyFace || isWanted(each)).sort(
    (a, b) => pull(b) - pull(a) || b - a,
  )[0];
  if (face !== undefined) return dice.filter((die) => die === face);
  return wantsStraight ? run : dice.filter((die) => die > 3).sort();
}
