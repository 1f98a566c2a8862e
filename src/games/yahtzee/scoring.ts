import { type Box, faceOf, UPPER_BOXES } from "./boxes.ts";
import { countOf, type Dice, faceShowing, isFiveOfAKind, longestRun, sumOf } from "./dice.ts";
import { RULE_SETS, type Rules } from "./rule-sets.ts";

export const UPPER_TARGET = 63;
export const UPPER_BONUS = 35;
export const YAHTZEE_POINTS = 50;
export const YAHTZEE_BONUS = 100;

/** Each box that is legal for a roll, with its points before any bonus. */
export type Options = Partial<Record<Box, number>>;

/** With `isWild`, the dice stand for a full house or either straight. */
export function pointsIn(box: Box, dice: Dice, rules: Rules, isWild = false): number {
  switch (box) {
    case "three-of-a-kind":
      return ofAKind(dice, 3, rules);
    case "four-of-a-kind":
      return ofAKind(dice, 4, rules);
    case "full-house":
      return isWild || isFullHouse(dice) ? 25 : 0;
    case "small-straight":
      return isWild || longestRun(dice).length >= 4 ? 30 : 0;
    case "large-straight":
      return isWild || longestRun(dice).length === 5 ? 40 : 0;
    case "yahtzee":
      return isFiveOfAKind(dice) ? YAHTZEE_POINTS : 0;
    case "chance":
      return sumOf(dice);
    default:
      return faceOf(box) * countOf(dice, faceOf(box));
  }
}

function ofAKind(dice: Dice, count: number, rules: Rules): number {
  const face = faceShowing(dice, count);
  if (face === undefined) return 0;
  return RULE_SETS[rules].sumsMatchedOnly ? face * count : sumOf(dice);
}

function isFullHouse(dice: Dice): boolean {
  return dice.some((die) => countOf(dice, die) === 3) && dice.some((die) => countOf(dice, die) === 2);
}

/** Five of a kind is a joker once the Yahtzee box is filled, whether with 50 or with 0. */
export function isJoker(open: readonly Box[], dice: Dice): boolean {
  return isFiveOfAKind(dice) && !open.includes("yahtzee");
}

export function optionsFor(open: readonly Box[], dice: Dice, rules: Rules): Options {
  const joker = isJoker(open, dice);
  const isWild = joker && !open.includes(ownBox(dice));
  const legal = joker && RULE_SETS[rules].forcesJoker ? forcedBoxes(open, dice) : open;
  return Object.fromEntries(legal.map((box) => [box, pointsIn(box, dice, rules, isWild)]));
}

/** The upper box of a joker's face. */
export function ownBox(dice: Dice): Box {
  return UPPER_BOXES[dice[0] - 1];
}

function forcedBoxes(open: readonly Box[], dice: Dice): readonly Box[] {
  if (open.includes(ownBox(dice))) return [ownBox(dice)];
  const lower = open.filter((box) => faceOf(box) === 0);
  return lower.length > 0 ? lower : open;
}
