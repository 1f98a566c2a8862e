import { BODY_RADIUS, FORGIVENESS } from "./astronaut.ts";
import { PACES } from "./difficulty.ts";
import { closestApproach } from "./vector.ts";
import {
  beyondArena,
  type Comet,
  drawBetween,
  drawDirection,
  type Happening,
  happening,
  planetOf,
  TICKS_A_MINUTE,
  TICKS_A_SECOND,
  type World,
} from "./world.ts";

const COMET_RADIUS = 10;
export const COMET_WARNING = 2.5 * TICKS_A_SECOND;
export const COMET_SPEED = 8;

/** Comets start and end this far outside the arena. */
const RUN_UP = 30;

/** The wait between comets halves over the first four minutes, and goes on shrinking. */
export function ticksBetweenComets({ difficulty, tick }: Pick<World, "difficulty" | "tick">): number {
  return Math.floor((PACES[difficulty].cometEvery * TICKS_A_SECOND) / (1 + tick / (4 * TICKS_A_MINUTE)));
}

export function moveComets(world: World, happenings: Happening[]): void {
  if (world.tick >= world.nextCometAt) announceComet(world, happenings);
  for (const comet of world.comets) {
    if (world.tick <= comet.entersAt) continue;
    comet.x += comet.vx;
    comet.y += comet.vy;
    strike(world, comet, happenings);
  }
  if (world.comets.some(hasLeft)) world.comets = world.comets.filter((comet) => !hasLeft(comet));

  // A smashed planet bears the astronaut a moment longer, so that a jump just too late still counts.
  const isGone = ({ smashedAt }: World["planets"][number]): boolean =>
    smashedAt !== null && world.tick > smashedAt + FORGIVENESS;
  if (world.planets.some(isGone)) world.planets = world.planets.filter((planet) => !isGone(planet));
}

function hasLeft(comet: Comet): boolean {
  return beyondArena(comet) > RUN_UP + 2 * COMET_SPEED;
}

/** Aims at where a planet is now: one time in three, the astronaut's own. */
function announceComet(world: World, happenings: Happening[]): void {
  const inView = world.planets.filter((planet) => beyondArena(planet) < 0);
  const anyPlanet = inView[Math.floor(drawBetween(world, 0, inView.length))];
  const target = (drawBetween(world, 0, 3) < 1 ? planetOf(world) : undefined) ?? anyPlanet ?? world.astronaut;
  const { x, y } = drawDirection(world);
  const comet = {
    x: target.x,
    y: target.y,
    vx: x * COMET_SPEED,
    vy: y * COMET_SPEED,
    entersAt: world.tick + COMET_WARNING,
  };
  while (beyondArena(comet) < RUN_UP) {
    comet.x -= comet.vx;
    comet.y -= comet.vy;
  }
  world.comets.push(comet);
  world.nextCometAt = world.tick + ticksBetweenComets(world);
  happenings.push(happening("comet", comet));
}

function strike(world: World, comet: Comet, happenings: Happening[]): void {
  for (const planet of world.planets) {
    if (planet.smashedAt !== null || closestApproach(comet, planet) > planet.radius + COMET_RADIUS) continue;
    planet.smashedAt = world.tick;
    happenings.push(happening("smashed", planet));
  }
  if (closestApproach(comet, world.astronaut) < BODY_RADIUS + COMET_RADIUS) world.ending = "hit";
}
