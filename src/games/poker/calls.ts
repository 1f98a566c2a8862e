import { type Card, rankPlural } from "./cards.ts";
import { HANDS, shapeOf } from "./hands.ts";
import { type Machine, rowOf } from "./machines.ts";

/** Five cards as a player would call them: "Two pair", "Pair of queens", "Four sevens". */
export function callHand(machine: Machine, cards: readonly Card[]): string {
  const shape = shapeOf(cards, machine.wildCards);
  const hand = machine.hands.at(rowOf(machine, shape));
  const { counts, ranks, wilds } = shape;
  if (hand === "four-low" || hand === "four-high") return `Four ${rankPlural(ranks[0])}`;
  if (hand?.endsWith("with-kicker")) return `Four ${rankPlural(ranks[0])} with a kicker`;
  if (hand && !hand.endsWith("or-better")) return HANDS[hand].name;
  if (HANDS["two-pair"].matches(shape)) return HANDS["two-pair"].name;
  return counts[0] + wilds === 2 ? `Pair of ${rankPlural(ranks[0])}` : "No pair";
}

/** The least that pays: "jacks or better". */
export function leastPaying({ hands }: Machine): string {
  return HANDS[hands[hands.length - 1]].name.toLowerCase();
}
