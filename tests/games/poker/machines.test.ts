import { expect, it } from "vitest";
import { DECK } from "../../../src/games/poker/cards.ts";
import { MACHINES, payout, winningHand } from "../../../src/games/poker/machines.ts";
import { parseHand, parsePays } from "../../../src/games/poker/typed.ts";
import { seededRandom, takeShuffled } from "../../../src/games/random.ts";
import { cards } from "../../support/luck.ts";

it.each([
  ["deuces-wild", "2c Kh Qh Jh Th", "wild-royal"],
  ["deuces-wild", "Ah Kh Qh Jh Th", "natural-royal"],
  ["deuces-wild", "2c 2d 2h 2s Ah", "four-deuces"],
  ["deuces-wild", "2c 2d 2h Ts Th", "five-of-a-kind"],
  ["deuces-wild", "Ah 2h 3h 4h 5h", "straight-flush"],
  ["deuces-wild", "Qh Kd As 2c 3h", undefined],
  ["deuces-wild", "Kh Kd Qs Qc 3h", undefined],
  ["joker-poker", "JK Kh 3d 7s 9c", "kings-or-better"],
  ["joker-poker", "JK Qh 3d 7s 9c", undefined],
  ["joker-poker", "JK Ah Kh Qh Jh", "wild-royal"],
  ["joker-poker", "JK 3h 3d 9s 9c", "full-house"],
  ["bonus-8-5", "4h 4d 4s 4c Kd", "four-low"],
  ["bonus-8-5", "5h 5d 5s 5c Ad", "four-high"],
  ["double-double-bonus-9-6", "Ah Ad As Ac 4d", "four-aces-with-kicker"],
  ["double-double-bonus-9-6", "Ah Ad As Ac 5d", "four-aces"],
  ["double-double-bonus-9-6", "3h 3d 3s 3c Ad", "four-low-with-kicker"],
])("on %s ranks %s as %s", (id, five, hand) => expect(winningHand(MACHINES[id], cards(five))).toBe(hand));

it("pays the big royal only at a bet of 5, and never on the classic machine", () => {
  const royal = (id, bet) => payout(MACHINES[id], "royal-flush", bet);
  expect([royal("jacks-9-6", 4), royal("jacks-9-6", 5), royal("classic", 5)]).toEqual([1000, 4000, 1250]);
});

it.each(["deuces-wild", "joker-poker"])("on %s pays wild cards as their best substitution", (id) => {
  const machine = MACHINES[id];
  const naturalDeck = DECK.filter((card) => !machine.wildCards.includes(card));
  const withoutWilds = { ...machine, wildCards: [] };
  function bestRow(hand, from = 0) {
    if (hand.length < 5)
      return Math.min(...DECK.slice(from).map((card, skipped) => bestRow([...hand, card], from + skipped)));
    const made = winningHand(withoutWilds, hand)?.replace("natural-royal", "wild-royal");
    return made ? machine.hands.indexOf(made) : machine.hands.length;
  }
  const random = seededRandom(8);
  for (let deal = 0; deal < 400; deal++) {
    const wilds = machine.wildCards.slice(0, deal % 40 === 0 ? 3 : 1 + Number(deal % 4 === 0));
    // Half of the deals come from a short deck of high cards, where big hands are common.
    const deck = deal % 3 ? naturalDeck : naturalDeck.filter((card) => /[9TJQKA][sh]/.test(card));
    const naturals = takeShuffled(deck, 5 - wilds.length, random);
    expect(winningHand(machine, [...wilds, ...naturals])).toBe(machine.hands[bestRow(naturals)]);
  }
});

it.each([
  "As Ks Ts 5s 3h",
  "as ks 10s 5s 3h",
  "ASKS10S5S3H",
  " As, Ks; Ts / 5s | 3h. ",
  "As+Ks-Ts_5s\u00a03h",
  "A♠ K♠ 10♠ 5♠ 3♥",
  "A♠️K♠️10♠️5♠️3❤️",
  "A ♤, K ♤, T ♤, 5 ♤, 3 ♡",
  "♠A ♠K ♠10 ♠5 ♥3",
  "Ａｓ　Ｋｓ　１０ｓ、５ｓ、３ｈ",
  "🂡🂮🂪🂥🂳",
  '["As","Ks","Ts","5s","3h"]',
  "ace of spades, King of Spades, ten of spades, 5 spades and three of hearts",
])("reads %j", (typed) => expect(parseHand(typed, MACHINES.classic)).toEqual(cards("As Ks Ts 5s 3h")));

it.each(["JK Js Ks 2d 2c", "joker js ks 2d 2c", "🃏JsKs2d2c"])("reads the joker in %j", (typed) => {
  expect(parseHand(typed, MACHINES["joker-poker"])).toEqual(cards("JK Js Ks 2d 2c"));
});

it.each([
  ["As Ks as 5s 3h", /ace of spades is there twice/],
  ["As Ks 1s 5s 3h", /“1s” is not a card/],
  ["As Ks 10x 5s 3h", /“10x” is not a card/],
  ["As Ks Tx 5s 3h", /“Tx” is not a card/],
  ["Cat Ks Ts 5s 3h", /“Cat” is not a card/],
  ["As Ks 11s 5s 3h", /“11s” is not a card/],
  ["As Ks JK 5s 3h", /no joker/],
  ["As Ks 5s 3h", /that is 4 cards/],
  ["As Ks Qs Js 5s 3h", /that is 6 cards/],
])("says what is wrong with %j", (typed, says) =>
  expect(parseHand(typed, MACHINES.classic).message).toMatch(says),
);

it.each([
  ["4000,50,25,9,6,4,3,2,0"],
  ["4000 50 25 9/6 4 3 2 0"],
  [["4,000", " 50", "25", "9", "6", "4", "3", "2", "0"]],
])("reads the pays %j", (typed) =>
  expect(parsePays(typed, MACHINES.classic)).toEqual([4000, 50, 25, 9, 6, 4, 3, 2, 0]),
);

it.each([
  ["800,50", /has 9 pays.*that is 2/],
  ["100001,50,25,9,6,4,3,2,1", /Royal flush can't pay “100001”/],
  ["800,50,25,9,-6,4,3,2,1", /Flush can't pay “-6”/],
  ["800,50,25,9,6,4,3,2,1.5", /Jacks or better can't pay “1.5”/],
])("says what is wrong with the pays %j", (typed, says) =>
  expect(parsePays(typed, MACHINES.classic).message).toMatch(says),
);
