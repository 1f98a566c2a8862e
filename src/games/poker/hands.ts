import { ACE, type Card, HAND_SIZE, JACK, rankOf, suitOf, TEN } from "./cards.ts";

/** All that the ranking needs to know about five cards. */
export interface Shape {
  /** The ranks present: the most repeated first, then the highest. */
  readonly ranks: readonly number[];
  /** How many cards there are of each of those ranks. */
  readonly counts: readonly number[];
  readonly isFlush: boolean;
  readonly isStraight: boolean;
}

interface HandRule {
  readonly name: string;
  /** How many of the shape's leading ranks make the hand; the rest are kickers. */
  readonly ranksUsed: number;
  matches(shape: Shape): boolean;
}

export const HANDS = {
  "royal-flush": {
    name: "Royal flush",
    ranksUsed: 5,
    matches: ({ isFlush, isStraight, ranks }) => isFlush && isStraight && ranks[4] === TEN,
  },
  "straight-flush": {
    name: "Straight flush",
    ranksUsed: 5,
    matches: (shape) => shape.isFlush && shape.isStraight,
  },
  "four-of-a-kind": { name: "Four of a kind", ranksUsed: 1, matches: ({ counts }) => counts[0] === 4 },
  "full-house": {
    name: "Full house",
    ranksUsed: 2,
    matches: ({ counts }) => counts[0] === 3 && counts[1] === 2,
  },
  flush: { name: "Flush", ranksUsed: 5, matches: (shape) => shape.isFlush },
  straight: { name: "Straight", ranksUsed: 5, matches: (shape) => shape.isStraight },
  "three-of-a-kind": { name: "Three of a kind", ranksUsed: 1, matches: ({ counts }) => counts[0] === 3 },
  "two-pair": { name: "Two pair", ranksUsed: 2, matches: ({ counts }) => counts[0] === 2 && counts[1] === 2 },
  "jacks-or-better": {
    name: "Jacks or better",
    ranksUsed: 1,
    matches: ({ counts, ranks }) => counts[0] === 2 && ranks[0] >= JACK,
  },
} satisfies Record<string, HandRule>;

export type Hand = keyof typeof HANDS;

export function shapeOf(cards: readonly Card[]): Shape {
  const copies = new Map<number, number>();
  for (const rank of cards.map(rankOf)) copies.set(rank, (copies.get(rank) ?? 0) + 1);
  const groups = [...copies].sort(([rankA, countA], [rankB, countB]) => countB - countA || rankB - rankA);
  const ranks = groups.map(([rank]) => rank);
  return {
    ranks,
    counts: groups.map(([, count]) => count),
    isFlush: cards.every((card) => suitOf(card) === suitOf(cards[0])),
    isStraight: ranks.length === HAND_SIZE && isRun(ranks),
  };
}

/** The ace is high or low, but a straight never turns the corner from king to two. */
function isRun(descending: readonly number[]): boolean {
  const [highest, next] = descending;
  return highest - descending[4] === 4 || (highest === ACE && next === 5);
}

/** The cards that make the hand, without its kickers. */
export function scoringCards(cards: readonly Card[], hand: Hand): Card[] {
  const used = shapeOf(cards).ranks.slice(0, HANDS[hand].ranksUsed);
  return cards.filter((card) => used.includes(rankOf(card)));
}
