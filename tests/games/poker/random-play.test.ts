import { describe, expect } from "vitest";
import { poker } from "../../../src/games/poker/poker.ts";
import { randomPlay } from "../random-play.ts";

const HOLDS = [[], [1], [2, 4], [1, 3, 5], [2, 3, 4, 5], [1, 2, 3, 4, 5]];

function offers({ phase, credits }) {
  if (phase === "over") return [{ move: "new" }];
  if (phase === "holding") return HOLDS.flatMap((hold) => ["hold", "draw"].map((move) => ({ move, hold })));
  return [1, 2, 3, 4, 5].filter((bet) => bet <= credits).map((bet) => ({ move: "deal", bet }));
}

function check({ before, move, after, events }) {
  const { cards, result } = poker.view(after);
  const expected = {
    deal: before.credits - move.bet,
    draw: before.credits + (result?.payout ?? 0),
    new: 20,
  };
  expect(after.credits).toBe(expected[move.type] ?? before.credits);
  expect(after.credits).toBeGreaterThanOrEqual(after.phase === "betting" ? 1 : 0);
  expect(after.peak).toBe(move.type === "new" ? 20 : Math.max(before.peak, after.credits));
  expect(new Set(cards).size).toBe(cards.length);
  if (move.type === "draw") {
    const kept = cards.flatMap((card, index) => (before.dealt.includes(card) ? [index + 1] : []));
    expect(kept).toEqual(move.held);
  }
  const hasEnded = before.phase !== "over" && (after.phase === "over" || move.type === "new");
  expect(events.filter(({ type }) => type === "scored")).toHaveLength(hasEnded && before.peak > 20 ? 1 : 0);
}

describe("poker under random play", () => {
  randomPlay(poker, {
    offers,
    check,
    fields: {
      move: ["deal", "hold", "draw", "new", "quit", "initials", "fold"],
      bet: [0, 1, "5", 6, 2.5],
      hold: [...HOLDS, "3", [0], [6]],
      confirm: ["1", "0"],
      machine: ["classic", "roulette"],
      initials: ["abc", ""],
    },
  });
});
