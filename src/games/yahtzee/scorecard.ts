import { BOXES, type Box, UPPER_BOXES } from "./boxes.ts";
import { type Dice, isFiveOfAKind, sumOf } from "./dice.ts";
import { UPPER_BONUS, UPPER_TARGET, YAHTZEE_BONUS, YAHTZEE_POINTS } from "./scoring.ts";

export interface Scorecard {
  /** The points in each box, in the order of BOXES, or null while it is open. */
  readonly points: readonly (number | null)[];
  /** Each five of a kind that came after 50 in the Yahtzee box. */
  readonly extraYahtzees: number;
}

export const EMPTY_CARD: Scorecard = { points: BOXES.map(() => null), extraYahtzees: 0 };

export function pointsAt(card: Scorecard, box: Box): number | null {
  return card.points[BOXES.indexOf(box)];
}

export function openBoxes(card: Scorecard): Box[] {
  return BOXES.filter((_, index) => card.points[index] === null);
}

export function turnsTaken(card: Scorecard): number {
  return BOXES.length - openBoxes(card).length;
}

export function earnsYahtzeeBonus(card: Scorecard, dice: Dice): boolean {
  return isFiveOfAKind(dice) && pointsAt(card, "yahtzee") === YAHTZEE_POINTS;
}

export function withScore(card: Scorecard, box: Box, points: number, dice: Dice): Scorecard {
  return {
    points: card.points.with(BOXES.indexOf(box), points),
    extraYahtzees: card.extraYahtzees + Number(earnsYahtzeeBonus(card, dice)),
  };
}

export function upperTotal(card: Scorecard): number {
  return sumOf(card.points.slice(0, UPPER_BOXES.length).map(Number));
}

export function upperBonus(card: Scorecard): number {
  return upperTotal(card) >= UPPER_TARGET ? UPPER_BONUS : 0;
}

export function yahtzeeBonus(card: Scorecard): number {
  return card.extraYahtzees * YAHTZEE_BONUS;
}

export function totalOf(card: Scorecard): number {
  return sumOf(card.points.map(Number)) + upperBonus(card) + yahtzeeBonus(card);
}
