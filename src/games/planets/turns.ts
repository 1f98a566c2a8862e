import { advance } from "./physics/step.ts";
import { copyOf, IDLE, type World } from "./physics/world.ts";

export const ACTIONS = ["left", "right", "jump", "wait"] as const;

export type Action = (typeof ACTIONS)[number];

const TICKS = { left: 10, right: 10, jump: 1, wait: 30 };
const WALKS = { left: -1, right: 1, jump: 0, wait: 0 };

/** One move of the turn-by-turn game. It never stops in flight, which the air keeps under 20 seconds. */
export function takeTurn(before: World, action: Action): World {
  const world = copyOf(before);
  const control = { ...IDLE, walk: WALKS[action], jump: action === "jump" };
  for (let ticks = 0; ticks < TICKS[action]; ticks++) advance(world, control, []);
  do advance(world, IDLE, []);
  while (world.astronaut.state === "flying" && !world.ending);
  return world;
}
