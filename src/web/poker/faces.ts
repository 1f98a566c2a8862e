import { type Card, cardName, DECK, JOKER, suitOf } from "../../games/poker/cards.ts";

const SUIT_SYMBOLS = { s: "♠", h: "♥", d: "♦", c: "♣" } as const;

export interface Face {
  /** "ten of hearts" */
  readonly name: string;
  /** "10" */
  readonly index: string;
  /** "♥" */
  readonly symbol: string;
  readonly suit: string;
}

function faceOf(card: Card): Face {
  if (card === JOKER) return { name: cardName(card), index: "", symbol: "★", suit: "joker" };
  const suit = suitOf(card);
  return { name: cardName(card), index: card[0].replace("T", "10"), symbol: SUIT_SYMBOLS[suit], suit };
}

/** How each card is shown and spoken. */
export const FACES = Object.fromEntries(DECK.concat(JOKER).map((card) => [card, faceOf(card)])) as Record<
  Card,
  Face
>;
