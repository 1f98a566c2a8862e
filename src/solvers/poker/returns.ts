import { HAND_SIZE } from "../../games/poker/cards.ts";
import type { Machine } from "../../games/poker/machines.ts";
import { choose, drawCounts, findRankSets, HOLD_SIZES, HOLDS, suitedHolds, valueHolds } from "./holds.ts";
import { paySums, rowWeights } from "./pay-sums.ts";
import { RANK_SETS, WILD } from "./rank-sets.ts";
import { EVERY_SUIT, FIRST_SUIT, rankingOf } from "./ranking.ts";

/** How a pay table plays out under best play, for each credit bet. */
export interface Returns {
  readonly return: number;
  readonly variance: number;
  /** How often each row is hit. */
  readonly frequencies: readonly number[];
}

/** The ways to give suits to a rank set that differ to the solver, and how many deals each stands for. */
interface Suitings {
  readonly suited: Int32Array;
  readonly deals: Int32Array;
}

const SIGNS = Float64Array.from(HOLD_SIZES, (size) => (size % 2 === 0 ? 1 : -1));

const suitingsByPattern = new Map<number, Suitings>();

/** They depend only on which neighbours have the same rank, and which are wild. */
function suitingsOf(kinds: readonly number[]): Suitings {
  const pattern = kinds.reduce(
    (digits, kind, card) => digits * 3 + (kind === WILD ? 2 : Number(kind === kinds[card - 1])),
    0,
  );
  let suitings = suitingsByPattern.get(pattern);
  if (!suitings) {
    const counts = new Map<number, number>();
    countSuitings(kinds, new Int32Array(HAND_SIZE), 0, counts);
    suitings = { suited: Int32Array.from(counts.keys()), deals: Int32Array.from(counts.values()) };
    suitingsByPattern.set(pattern, suitings);
  }
  return suitings;
}

/** Tries every suit for one card, and so on for those after it. */
function countSuitings(
  kinds: readonly number[],
  deal: Int32Array,
  card: number,
  counts: Map<number, number>,
): void {
  if (card === HAND_SIZE) {
    const suited = suitedHolds(deal);
    counts.set(suited, (counts.get(suited) ?? 0) + 1);
    return;
  }
  const isWild = kinds[card] === WILD;
  // Cards of one rank take their suits in order, so that each deal is counted once.
  const least = card > 0 && kinds[card] === kinds[card - 1] ? deal[card - 1] * 2 : FIRST_SUIT;
  for (let suit = isWild ? EVERY_SUIT : least; suit <= EVERY_SUIT; suit *= 2) {
    deal[card] = suit;
    countSuitings(kinds, deal, card + 1, counts);
  }
}

/** Plays the best hold on every deal, once for all the deals that differ only in the names of their suits. */
export function solveReturns(machine: Machine, pays: readonly number[]): Returns {
  const ranking = rankingOf(machine);
  const sums = paySums(ranking, pays);
  const draws = drawCounts(ranking.deckSize);
  const sets = new Int32Array(HOLDS);
  const values = new Float64Array(HOLDS);
  const weights = new Float64Array(sums.length);

  function playRankSet(kinds: readonly number[]): void {
    const { suited, deals } = suitingsOf(kinds);
    const wilds = kinds.includes(WILD) ? HAND_SIZE - kinds.indexOf(WILD) : 0;
    const waysToBeWild = choose(ranking.supply[WILD], wilds);
    findRankSets(kinds, sets);
    for (let suiting = 0; suiting < suited.length; suiting++) {
      valueHolds(sums, sets, suited[suiting], draws, values);
      const best = bestOf(values);
      // Rather than count this hold's outcomes now, note which sums they are made of.
      const weight = (SIGNS[best] * deals[suiting] * waysToBeWild) / draws[best];
      for (let cards = best; cards < HOLDS; cards = (cards + 1) | best) {
        weights[2 * sets[cards] + ((suited[suiting] >> cards) & 1)] += SIGNS[cards] * weight;
      }
    }
  }
  for (const set of ranking.dealtSets) playRankSet(RANK_SETS[set]);

  const allDeals = choose(ranking.deckSize, HAND_SIZE);
  const frequencies = rowWeights(ranking, weights, pays.length).map((hits) => Math.max(0, hits / allDeals));
  const meanOf = (power: number): number =>
    frequencies.reduce((sum, often, row) => sum + often * pays[row] ** power, 0);
  return { return: meanOf(1), variance: Math.max(0, meanOf(2) - meanOf(1) ** 2), frequencies };
}

function bestOf(values: Float64Array): number {
  let best = 0;
  let most = values[0];
  for (let hold = 1; hold < HOLDS; hold++) {
    if (values[hold] > most) {
      best = hold;
      most = values[hold];
    }
  }
  return best;
}
