import { deepStrictEqual } from "node:assert";
import fc from "fast-check";
import { expect, it } from "vitest";
import { isRefusal } from "../../src/games/game.ts";
import { seededRandom } from "../../src/games/random.ts";

function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

const junk = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.string({ unit: "binary", maxLength: 6 }));

/**
 * The suite that every game passes: seeded games of mixed legal and illegal moves.
 *
 * - `offers(view)` lists the fields of moves that the view says are legal.
 * - `fields` gives plausible values for each field, from which illegal moves are mixed.
 * - `check({ before, move, after, events })` asserts the game's own laws on each accepted move.
 */
export function randomPlay(game, { offers, fields, check, moves = 150, games = 30 }) {
  const anyFields = fc.record(
    Object.fromEntries(
      Object.entries(fields).map(([name, values]) => [
        name,
        fc.oneof({ weight: 6, arbitrary: fc.constantFrom(...values) }, { weight: 1, arbitrary: junk }),
      ]),
    ),
    { requiredKeys: ["move"] },
  );
  const step = fc.oneof({ weight: 3, arbitrary: fc.nat() }, { weight: 1, arbitrary: anyFields });

  function attempt(state, sent, random) {
    const move = game.parse(frozen(sent));
    return isRefusal(move) ? { outcome: move } : { move, outcome: game.play(state, frozen(move), random) };
  }

  function playThrough(seed, steps, tally) {
    const random = seededRandom(seed);
    let state = frozen(game.first);
    for (const choice of steps) {
      const onOffer = offers(game.view(state));
      const isOffered = typeof choice === "number";
      const sent = isOffered ? onOffer[seededRandom(choice)(onOffer.length)] : choice;
      const { move, outcome } = attempt(state, sent, random);
      if (isRefusal(outcome)) {
        expect(isOffered, `${JSON.stringify(sent)} was on offer, but: ${outcome.message}`).toBe(false);
        expect(outcome.code).toMatch(/^[a-z]+(-[a-z]+)*$/);
        expect(outcome.message).toMatch(/[.?!]$/);
        tally.refused++;
        continue;
      }
      deepStrictEqual(JSON.parse(JSON.stringify(outcome.state)), outcome.state);
      check({ before: state, move, after: outcome.state, events: outcome.events });
      state = frozen(outcome.state);
      tally.accepted++;
    }
  }

  it("accepts every move on offer, keeps its laws, survives JSON and never mutates a state", () => {
    const tally = { accepted: 0, refused: 0 };
    const steps = fc.array(step, { maxLength: moves, size: "max" });
    fc.assert(
      fc.property(fc.integer(), steps, (seed, chosen) => playThrough(seed, chosen, tally)),
      { seed: 2027, numRuns: games },
    );
    expect(tally.accepted).toBeGreaterThan(games);
    expect(tally.refused).toBeGreaterThan(games);
  });
}
