import { type Card, DECK } from "./cards.ts";
import { HANDS, type Hand, shapeOf } from "./hands.ts";

export const BETS: readonly number[] = [1, 2, 3, 4, 5];

export interface PayLine {
  readonly hand: Hand;
  /** Credits paid for each credit bet. */
  readonly pays: number;
}

export interface Machine {
  readonly name: string;
  readonly deck: readonly Card[];
  /** Best first. Only the highest line that a hand makes is paid. */
  readonly payTable: readonly PayLine[];
}

export const MACHINES = {
  classic: {
    name: "Jacks or Better",
    deck: DECK,
    payTable: [
      { hand: "royal-flush", pays: 250 },
      { hand: "straight-flush", pays: 50 },
      { hand: "four-of-a-kind", pays: 25 },
      { hand: "full-house", pays: 9 },
      { hand: "flush", pays: 6 },
      { hand: "straight", pays: 4 },
      { hand: "three-of-a-kind", pays: 3 },
      { hand: "two-pair", pays: 2 },
      { hand: "jacks-or-better", pays: 1 },
    ],
  },
} satisfies Record<string, Machine>;

export type MachineId = keyof typeof MACHINES;

export const MACHINE_IDS = Object.keys(MACHINES) as MachineId[];
export const DEFAULT_MACHINE: MachineId = "classic";

export function winningLine(machine: Machine, cards: readonly Card[]): PayLine | undefined {
  const shape = shapeOf(cards);
  return machine.payTable.find((line) => HANDS[line.hand].matches(shape));
}

export function payout(line: PayLine, bet: number): number {
  return line.pays * bet;
}
