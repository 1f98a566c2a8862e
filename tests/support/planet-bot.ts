import { built } from "./built.ts";

const { advance } = await built("games/planets/physics/step");
const { beyondArena, copyOf, IDLE } = await built("games/planets/physics/world");

const TICKS_TO_LOOK_AHEAD = 90;

/** Tries a plan on a copy: walk, jump, land, and stand for a while. New planets, safety and haste are good. */
function worthOf(now, controls) {
  const world = copyOf(now);
  for (const control of controls) advance(world, control, []);
  while (world.astronaut.state === "flying" && !world.ending) advance(world, IDLE, []);
  const landedAt = world.tick;
  while (world.tick < landedAt + TICKS_TO_LOOK_AHEAD / 2 && !world.ending) advance(world, IDLE, []);
  if (world.ending) return -1e6 + world.tick;
  const room = Math.min(160, -beyondArena(world.astronaut));
  return 120 * (world.planetsVisited - now.planetsVisited) + 2 * room - (landedAt - now.tick) / 4;
}

function bestPlan(world) {
  const plans = [Array(10).fill(IDLE)];
  for (let ticks = 0; ticks <= TICKS_TO_LOOK_AHEAD; ticks += 9) {
    for (const walk of [-1, 1])
      plans.push([...Array(ticks).fill({ ...IDLE, walk }), { ...IDLE, jump: true }]);
  }
  const worths = plans.map((plan) => worthOf(world, plan));
  return plans[worths.indexOf(Math.max(...worths))];
}

/** Plays until the run ends or reaches a tick. Gives the last world, and the control of every tick. */
export function playAsBot(start, untilTick) {
  const world = copyOf(start);
  const controls = [];
  let plan = [];
  while (world.tick < untilTick && !world.ending) {
    if (plan.length === 0) plan = world.astronaut.state === "flying" ? [IDLE] : bestPlan(world);
    controls.push(plan.shift());
    advance(world, controls.at(-1), []);
  }
  return { world, controls };
}
