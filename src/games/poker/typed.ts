import { readWholeNumber, readWord } from "../fields.ts";
import type { Refusal } from "../game.ts";
import { counted } from "../words.ts";
import { type Card, cardName, DECK, HAND_SIZE, JOKER, rankName, rankOf, SUIT_NAMES, SUITS } from "./cards.ts";
import { HANDS } from "./hands.ts";
import type { Machine } from "./machines.ts";

/* Cards and pay tables as people type or paste them. */

const HIGHEST_PAY = 100_000;

/** Twice the longest way to spell out five cards. */
const LONGEST_HAND = 200;

const SUIT_MARKS = { s: "♠♤", h: "♥♡❤", d: "♦♢◆", c: "♣♧" };

/** Other ways to write a rank or a suit, and the letter that each comes to. */
const SPELLINGS: [RegExp, string][] = [
  [/joker|🃏|🂿|🃟/gu, "jk"],
  [/10/g, "t"],
  [/\b(of|and)\b/g, " "],
  ...SUITS.map((suit): [RegExp, string] => [
    new RegExp(`[${SUIT_MARKS[suit]}]|\\b${SUIT_NAMES[suit]}?\\b`, "gu"),
    suit,
  ]),
  ...DECK.slice(0, 13).map((card): [RegExp, string] => [
    new RegExp(`\\b${rankName(rankOf(card))}\\b`, "g"),
    card[0].toLowerCase(),
  ]),
];

const SEPARATORS = /[\s\p{P}\p{Cf}+|]+/gu;
const RANK_FIRST = /^ ?(?:jk|(?<rank>[2-9tjqka]) ?(?<suit>[shdc]))/;
const SUIT_FIRST = /^ ?(?:jk|(?<suit>[shdc]) ?(?<rank>[2-9tjqka]))/;

/** Unicode has a character for each card, in rows of 16 that include a knight. */
function spellCardCharacter(character: string): string {
  const place = (character.codePointAt(0) ?? 0) - 0x1f0a0;
  return `${"?a23456789tj?qk?"[place % 16]}${SUITS[Math.floor(place / 16)]} `;
}

function inLetters(typed: string): string {
  return SPELLINGS.reduce((text, [spelling, letter]) => text.replace(spelling, letter), typed.toLowerCase())
    .replace(SEPARATORS, " ")
    .replace(/[\u{1f0a0}-\u{1f0df}]/gu, spellCardCharacter)
    .trim();
}

/** The first word that is neither cards nor half of one, as it was typed. */
function firstStrayWord(typed: string, pattern: RegExp): string | undefined {
  const isCards = (letters: string): boolean =>
    letters === "" || (pattern.test(letters) && isCards(letters.replace(pattern, "")));
  return typed
    .split(SEPARATORS)
    .find((word) => !/^[2-9tjqkashdc]$/.test(inLetters(word)) && !isCards(inLetters(word)));
}

export function parseHand(value: unknown, machine: Machine): Card[] | Refusal {
  const refuse = (code: string, message: string): Refusal => ({ code, field: "hand", message });
  const typed = [value]
    .flat()
    .join(" ")
    .normalize("NFKC")
    .replace(/\p{Variation_Selector}/gu, "")
    .slice(0, LONGEST_HAND);
  let rest = inLetters(typed);
  const pattern = /^(jk ?)?[shdc] ?[2-9tjqka]/.test(rest) ? SUIT_FIRST : RANK_FIRST;

  const cards: Card[] = [];
  while (rest !== "") {
    const match = pattern.exec(rest);
    if (!match) {
      const shown = [...(firstStrayWord(typed, pattern) ?? rest.split(" ")[0])].slice(0, 12).join("");
      return refuse(
        "unknown-card",
        `“${shown}” is not a card. Type a rank and a suit, such as As, 10h or Q♦.`,
      );
    }
    const { rank, suit } = match.groups ?? {};
    const card = rank ? (`${rank.toUpperCase()}${suit}` as Card) : JOKER;
    if (!machine.deck.includes(card))
      return refuse("unknown-card", `${machine.name} has no joker. Choose Joker Poker.`);
    if (cards.includes(card))
      return refuse("duplicate-card", `The ${cardName(card)} is there twice. A deck has only one.`);
    cards.push(card);
    rest = rest.slice(match[0].length).trim();
  }
  if (cards.length === HAND_SIZE) return cards;
  return refuse("wrong-count", `A hand is five cards, and that is ${counted(cards.length, "card")}.`);
}

/** One field that lists them all, or a field for each, in which "4,000" is one number. */
export function parsePays(value: unknown, { name, hands }: Machine): number[] | Refusal {
  const typed = Array.isArray(value)
    ? value.map((each) => readWord(each).replace(/[\s,.'’](?=\d{3}$)/, ""))
    : readWord(value)
        .split(/[\s,;/|、]+/)
        .filter(Boolean);
  if (typed.length !== hands.length) {
    const message = `${name} has ${hands.length} pays, top row first, and that is ${typed.length}.`;
    return { code: "wrong-pay-count", field: "pays", message };
  }
  const pays = typed.map((each) => readWholeNumber(each) ?? -1);
  const wrong = pays.findIndex((pay) => pay < 0 || pay > HIGHEST_PAY);
  if (wrong < 0) return pays;
  const message = `${HANDS[hands[wrong]].name} can't pay “${typed[wrong].slice(0, 12)}”. Type a whole number from 0 to 100,000.`;
  return { code: "bad-pay", field: "pays", message };
}
