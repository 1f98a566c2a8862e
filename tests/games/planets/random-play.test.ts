import { describe, expect } from "vitest";
import { planets } from "../../../src/games/planets/planets.ts";
import { ACTIONS } from "../../../src/games/planets/turns.ts";
import { randomPlay } from "../random-play.ts";

const STEPS = ACTIONS.map((action) => ({ move: "step", action }));

function offers({ phase, mode }) {
  if (phase === "menu")
    return ["turns", "turns", "live", "rivals"].map((each) => ({ move: "start", mode: each }));
  const leaving = [{ move: "restart" }, { move: "quit" }, { move: "options", difficulty: "hard" }];
  if (phase === "over") return leaving;
  if (phase === "paused") return [{ move: "resume" }, ...leaving];
  const inputs = { move: "inputs", from: 0, inputs: [[30, 1, 1, 0, 3]] };
  return [{ move: "pause" }, ...(mode === "turns" ? [...STEPS, ...STEPS, ...STEPS] : [inputs])];
}

function check({ before, move, after, events }) {
  const [was, is] = [planets.view(before), planets.view(after)];
  if (move.type === "step") {
    expect(is.tick).toBeGreaterThan(was.tick);
    expect(is.score).toBeGreaterThanOrEqual(was.score);
    expect(is.phase === "over" || is.world.astronaut.state !== "flying").toBe(true);
  }
  if (move.type === "restart")
    expect(is).toMatchObject({ tick: 0, score: 0, air: 20, ending: null, mode: was.mode });
  if (move.type === "options") expect(is.world).toEqual(was.world);
  const hasScored = was.phase === "playing" && is.phase === "over" && !is.unranked;
  expect(events.filter(({ type }) => type === "scored")).toHaveLength(hasScored ? 1 : 0);
}

describe("Planet Hop under random play", () => {
  randomPlay(planets, {
    offers,
    check,
    fields: {
      move: ["start", "step", "inputs", "pause", "resume", "name", "options", "warp"],
      mode: ["turns", "live", "solo"],
      action: [...ACTIONS, "fly"],
      from: [0, 500],
      inputs: [[], [[5, 0, 0, 0, 0]], [[5, 2, 0, 0, 0]]],
      name: ["Ann", ""],
    },
  });
});
