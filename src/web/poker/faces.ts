import { type Card, cardName, DECK, suitOf } from "../../games/poker/cards.ts";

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
  const suit = suitOf(card);
  return { name: cardName(card), index: card[0].replace("T", "10"), symbol: SUIT_SYMBOLS[suit], suit };
}

/** How each card is shown and spoken. */
export const FACES = Object.fromEntries(DECK.map((card) => [card, faceOf(card)])) as Record<Card, Face>;
