import { expect, it } from "vitest";
import { seededRandom, takeShuffled } from "../../src/games/random.ts";

it("shuffles without bias: every run of choices gives a different order", () => {
  const orders = new Set();
  for (let run = 0; run < 5 * 4 * 3; run++) {
    let left = run;
    const random = (limit) => {
      const choice = left % limit;
      left = Math.floor(left / limit);
      return choice;
    };
    orders.add(takeShuffled([..."abcde"], 3, random).join(""));
  }
  expect(orders.size).toBe(60);
});

it("repeats a seeded sequence, and spreads its pairs evenly", () => {
  const [one, other] = [seededRandom(5), seededRandom(5)];
  expect([one(1e9), one(1e9)]).toEqual([other(1e9), other(1e9)]);
  const counts = Array(36).fill(0);
  for (let pair = 0; pair < 72_000; pair++) counts[one(6) * 6 + one(6)]++;
  const chiSquared = counts.reduce((sum, count) => sum + (count - 2000) ** 2 / 2000, 0);
  expect(chiSquared).toBeLessThan(66.6);
});
