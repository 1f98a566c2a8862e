import type { Card } from "../../games/poker/cards.ts";
import type { Hand } from "../../games/poker/hands.ts";
import { MACHINES, type Machine, type MachineId, paysAt } from "../../games/poker/machines.ts";
import { HOLD_SIZES, HoldSolver } from "./holds.ts";
import { paySums } from "./pay-sums.ts";
import { codeOf, type Ranking, rankingOf } from "./ranking.ts";

/** A machine at one bet, or with edited pays. It is given five cards, and never sees the deck. */
export class Analyst {
  readonly #solver: HoldSolver;

  constructor(
    readonly machine: Machine,
    readonly pays: readonly number[],
  ) {
    this.#solver = new HoldSolver(paySums(rankingOf(machine), pays), machine.deck.length);
  }

  /** The mean pay for each credit bet, by hold. */
  values(deal: readonly Card[]): number[] {
    const values = this.#solver.solve(deal.map((card) => codeOf(card, this.machine)));
    return HOLD_SIZES.map((_, hold) => values[hold]);
  }
}

/** Machines have two sets of pays each, so this is bounded. */
const analysts = new Map<string, Analyst>();

export function analystFor(id: MachineId, bet: number): Analyst {
  const pays = paysAt(MACHINES[id], bet);
  const analyst = analysts.get(id + pays[0]) ?? new Analyst(MACHINES[id], pays);
  analysts.set(id + pays[0], analyst);
  return analyst;
}

const rowAnalysts = new WeakMap<Ranking, Analyst[]>();

/** For each row of the pay table, each hold's chance of hitting it: its value if only that row paid, and paid 1. */
export function outcomeChances(machine: Machine, deal: readonly Card[]): [Hand, number[]][] {
  const byRow =
    rowAnalysts.get(rankingOf(machine)) ??
    machine.hands.map(
      (paid) =>
        new Analyst(
          machine,
          machine.hands.map((hand) => Number(hand === paid)),
        ),
    );
  rowAnalysts.set(rankingOf(machine), byRow);
  return machine.hands.map((hand, row) => [hand, byRow[row].values(deal)]);
}

/** All 32 holds, best first. Of equal ones, that with more cards comes first. */
export function rankHolds(values: readonly number[]): number[] {
  return HOLD_SIZES.map((_, hold) => hold).sort(
    (one, other) => values[other] - values[one] || HOLD_SIZES[other] - HOLD_SIZES[one],
  );
}

export function holdOf(positions: readonly number[]): number {
  return positions.reduce((hold, position) => hold | (1 << (position - 1)), 0);
}

export function heldOf<Item>(items: readonly Item[], hold: number): Item[] {
  return items.filter((_, place) => hold & (1 << place));
}
