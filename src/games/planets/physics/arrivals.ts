import { LEAST_GAP } from "./drift.ts";
import { distance, type Vector } from "./vector.ts";
import {
  ARENA,
  beyondArena,
  drawBetween,
  type Happening,
  happening,
  type Planet,
  planetOf,
  SIZES,
  type World,
} from "./world.ts";

/** The widest gap between two planets that counts as an easy jump. */
const REACH = 190;
const MOST_PLANETS = 12;

const ARRIVAL_GAP = 108;
const TRY_EDGE_EVERY = 8;
const GONE_BEYOND = 65;
const TRIES = 40;

type Size = (typeof SIZES)[number];

export function addPlanet(world: World, { x, y }: Vector, { radius, points }: Size): Planet {
  const spin = drawBetween(world, 0.004, 0.011) * (drawBetween(world, -1, 1) < 0 ? -1 : 1);
  const { x: vx, y: vy } = world.gravity;
  const id = world.planetsMade++;
  const planet = {
    id,
    x,
    y,
    vx,
    vy,
    radius,
    points,
    spin,
    born: world.tick,
    isVisited: false,
    smashedAt: null,
  };
  world.planets.push(planet);
  return planet;
}

function drawSize(world: World): Size {
  return SIZES[Math.floor(drawBetween(world, 0, SIZES.length))];
}

function drawSpot(world: World, { radius }: Size): Vector {
  return {
    x: drawBetween(world, radius, ARENA.width - radius),
    y: drawBetween(world, radius, ARENA.height - radius),
  };
}

function crowding(world: World, spot: Vector, { radius }: Size, gap: number): Planet[] {
  return world.planets.filter((planet) => distance(planet, spot) < planet.radius + radius + gap);
}

/** Fills the arena at the start of a run. */
export function scatterPlanets(world: World): void {
  for (let tries = 0; tries < 3 * TRIES; tries++) {
    const size = drawSize(world);
    const spot = drawSpot(world, size);
    if (crowding(world, spot, size, ARRIVAL_GAP).length === 0) addPlanet(world, spot, size);
  }
}

/** Planets leave downstream and arrive from upstream. */
export function renewPlanets(world: World, happenings: Happening[]): void {
  if (world.tick % TRY_EDGE_EVERY === 0) {
    world.planets = world.planets.filter((planet) => beyondArena(planet) < planet.radius + GONE_BEYOND);
    if (world.planets.length < MOST_PLANETS) tryUpstreamEdge(world);
  }
  const home = planetOf(world);
  if (home && !world.planets.some((planet) => isNewInReach(planet, home)))
    formInReach(world, home, happenings);
}

export function isNewInReach(planet: Planet, home: Planet): boolean {
  const isNew = !planet.isVisited && planet.smashedAt === null;
  return isNew && beyondArena(planet) <= 0 && distance(planet, home) - planet.radius - home.radius <= REACH;
}

function tryUpstreamEdge(world: World): void {
  const { x, y } = world.gravity;
  const [flowAcross, flowDown] = [Math.abs(x) * ARENA.height, Math.abs(y) * ARENA.width];
  if (flowAcross + flowDown === 0) return;
  const size = drawSize(world);
  const spot = drawSpot(world, size);
  if (drawBetween(world, 0, flowAcross + flowDown) < flowAcross)
    spot.x = x > 0 ? -size.radius : ARENA.width + size.radius;
  else spot.y = y > 0 ? -size.radius : ARENA.height + size.radius;
  const isClear = crowding(world, spot, size, ARRIVAL_GAP).length === 0;
  if (isClear && distance(world.astronaut, spot) > size.radius + LEAST_GAP) addPlanet(world, spot, size);
}

/** With nothing new in reach, a planet forms nearby. If there is no room, visited ones fade to make it. */
function formInReach(world: World, home: Planet, happenings: Happening[]): void {
  for (let tries = 0; tries < 4 * TRIES; tries++) {
    const size = drawSize(world);
    const spot = drawSpot(world, size);
    if (distance(spot, home) - size.radius - home.radius > REACH * 0.85) continue;
    const inTheWay = crowding(world, spot, size, LEAST_GAP + 10);
    const mayFade = (planet: Planet): boolean => tries >= TRIES && planet.isVisited && planet !== home;
    if (!inTheWay.every(mayFade)) continue;
    world.planets = world.planets.filter((planet) => !inTheWay.includes(planet));
    happenings.push(...inTheWay.map((planet) => happening("faded", planet)));
    addPlanet(world, spot, size);
    return;
  }
}
