import { countOf, DICE, type Dice, FACES, sortedThrows } from "../../games/yahtzee/dice.ts";

/** The 462 ways to keep up to five dice, smallest first, each in ascending order. The last 252 are the rolls. */
export const KEEPS: readonly Dice[] = Array.from({ length: DICE + 1 }, (_, size) =>
  sortedThrows(size),
).flat();

export const FIRST_ROLL = KEEPS.findIndex((keep) => keep.length === DICE);
export const ROLLS: readonly Dice[] = KEEPS.slice(FIRST_ROLL);

const INDEX = new Map(KEEPS.map((keep, index) => [keep.join(""), index]));

export function keepIndex(dice: Dice): number {
  return INDEX.get(dice.toSorted().join("")) ?? -1;
}

/** For each keep of up to four dice, the six keeps with one die more. */
export const WITH_ONE_MORE: readonly number[][] = KEEPS.slice(0, FIRST_ROLL).map((keep) =>
  FACES.map((face) => keepIndex([...keep, face])),
);

/** For each keep, the different keeps with one die fewer. */
export const WITH_ONE_FEWER: readonly number[][] = KEEPS.map((keep) => [
  ...new Set(keep.map((_, dropped) => keepIndex(keep.toSpliced(dropped, 1)))),
]);

/** Every different way to keep some but not all of a roll. */
export function keepsWithin(roll: number): number[] {
  const within = new Set(WITH_ONE_FEWER[roll]);
  for (const keep of within) for (const fewer of WITH_ONE_FEWER[keep]) within.add(fewer);
  return [...within];
}

const factorial = (count: number): number => (count < 2 ? 1 : count * factorial(count - 1));

/** The chance of each roll of all five dice. */
export const ROLL_CHANCES: readonly number[] = ROLLS.map((roll) => {
  const orders = FACES.reduce((count, face) => count / factorial(countOf(roll, face)), factorial(DICE));
  return orders / FACES.length ** DICE;
});
