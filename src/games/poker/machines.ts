import { type Card, DECK, JOKER, rankOf } from "./cards.ts";
import { HANDS, type Hand, type Shape, shapeOf } from "./hands.ts";

export const BETS: readonly number[] = [1, 2, 3, 4, 5];
export const MAX_BET = 5;

/** What the top line pays for each credit below the full bet, on every machine. */
const SHORT_ROYAL = 250;

export interface Machine {
  readonly name: string;
  readonly deck: readonly Card[];
  readonly wildCards: readonly Card[];
  /** The rows of the pay table, best first. Only the highest that five cards make is paid. */
  readonly hands: readonly Hand[];
  /** What each row pays for each credit, at the full bet. */
  readonly pays: readonly number[];
}

const FULL_HOUSE_DOWN: Hand[] = ["full-house", "flush", "straight", "three-of-a-kind"];
const PAIRS: Hand[] = ["two-pair", "jacks-or-better"];
const BONUS_FOURS: Hand[] = ["four-aces", "four-low", "four-high"];

function natural(fours: Hand[]): Omit<Machine, "name" | "pays"> {
  return {
    deck: DECK,
    wildCards: [],
    hands: ["royal-flush", "straight-flush", ...fours, ...FULL_HOUSE_DOWN, ...PAIRS],
  };
}

const JACKS = natural(["four-of-a-kind"]);
const BONUS = natural(BONUS_FOURS);
const KICKERS = natural(["four-aces-with-kicker", "four-low-with-kicker", ...BONUS_FOURS]);

export const MACHINES = {
  classic: { ...JACKS, name: "Jacks or Better", pays: [250, 50, 25, 9, 6, 4, 3, 2, 1] },
  "jacks-9-6": { ...JACKS, name: "Jacks or Better 9/6", pays: [800, 50, 25, 9, 6, 4, 3, 2, 1] },
  "jacks-8-5": { ...JACKS, name: "Jacks or Better 8/5", pays: [800, 50, 25, 8, 5, 4, 3, 2, 1] },
  "bonus-8-5": { ...BONUS, name: "Bonus Poker 8/5", pays: [800, 50, 80, 40, 25, 8, 5, 4, 3, 2, 1] },
  "double-bonus-10-7": {
    ...BONUS,
    name: "Double Bonus 10/7",
    pays: [800, 50, 160, 80, 50, 10, 7, 5, 3, 1, 1],
  },
  "double-double-bonus-9-6": {
    ...KICKERS,
    name: "Double Double Bonus 9/6",
    pays: [800, 50, 400, 160, 160, 80, 50, 9, 6, 4, 3, 1, 1],
  },
  "deuces-wild": {
    name: "Deuces Wild",
    deck: DECK,
    wildCards: DECK.filter((card) => rankOf(card) === 2),
    hands: [
      "natural-royal",
      "four-deuces",
      "wild-royal",
      "five-of-a-kind",
      "straight-flush",
      "four-of-a-kind",
      ...FULL_HOUSE_DOWN,
    ],
    pays: [800, 200, 25, 15, 9, 5, 3, 2, 2, 1],
  },
  "joker-poker": {
    name: "Joker Poker",
    deck: [...DECK, JOKER],
    wildCards: [JOKER],
    hands: [
      "natural-royal",
      "five-of-a-kind",
      "wild-royal",
      "straight-flush",
      "four-of-a-kind",
      ...FULL_HOUSE_DOWN,
      "two-pair",
      "kings-or-better",
    ],
    pays: [800, 200, 100, 50, 20, 7, 5, 3, 2, 1, 1],
  },
} satisfies Record<string, Machine>;

export type MachineId = keyof typeof MACHINES;

export const MACHINE_IDS = Object.keys(MACHINES) as MachineId[];
export const DEFAULT_MACHINE: MachineId = "classic";

/** The highest row of the pay table that a shape makes, or one past the last if it makes none. */
export function rowOf({ hands }: Machine, shape: Shape): number {
  let row = 0;
  while (row < hands.length && !HANDS[hands[row]].matches(shape)) row++;
  return row;
}

export function winningHand(machine: Machine, cards: readonly Card[]): Hand | undefined {
  return machine.hands.at(rowOf(machine, shapeOf(cards, machine.wildCards)));
}

/** What each row pays for each credit, at this bet. */
export function paysAt({ pays }: Machine, bet: number): readonly number[] {
  return bet < MAX_BET ? pays.with(0, SHORT_ROYAL) : pays;
}

export function payout(machine: Machine, hand: Hand, bet: number): number {
  return paysAt(machine, bet)[machine.hands.indexOf(hand)] * bet;
}
