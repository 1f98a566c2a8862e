import { capitalised } from "../words.ts";

export const UPPER_BOXES = ["ones", "twos", "threes", "fours", "fives", "sixes"] as const;

export const LOWER_BOXES = [
  "three-of-a-kind",
  "four-of-a-kind",
  "full-house",
  "small-straight",
  "large-straight",
  "yahtzee",
  "chance",
] as const;

export const BOXES = [...UPPER_BOXES, ...LOWER_BOXES] as const;

export type Box = (typeof BOXES)[number];

/** The face that an upper box counts, or 0 for a lower box. */
export function faceOf(box: Box): number {
  return (UPPER_BOXES as readonly Box[]).indexOf(box) + 1;
}

export const BOX_NAMES = Object.fromEntries(
  BOXES.map((box) => [box, capitalised(box.replaceAll("-", " "))]),
) as Record<Box, string>;
