import { FIELD_DEPTH, HALF_HEIGHT } from "./physics/astronaut.ts";
import type { Vector } from "./physics/vector.ts";
import { ARENA, type Astronaut, type Planet, planetOf, type World } from "./physics/world.ts";

/* Which picture goes where, for the canvas and the SVG alike. The physics knows nothing of this. */

/** The cells of `planets.svg`, left to right. Each is 100 units square, and drawn about its middle. */
export const SPRITES = [
  ...["planet0", "planet1", "planet2", "planet3", "planet4", "shade", "dusk", "field"],
  ...["flag", "stand", "stride", "fly", "comet", "alert", "compass", "shift"],
];

export interface Placed extends Vector {
  readonly sprite: string;
  /** Clockwise, in radians. */
  readonly angle: number;
  readonly scale: number;
  readonly isMirrored: boolean;
}

const PLANET_LOOKS = 5;
const SPRITE_RADIUS = 48;
const TICKS_TO_FORM = 14;
const COMPASS = { x: ARENA.width - 44, y: 44 };

function place(sprite: string, { x, y }: Vector, scale: number, angle = 0, isMirrored = false): Placed {
  return { sprite, x, y, scale, angle, isMirrored };
}

function angleOf({ x, y }: Vector): number {
  return Math.atan2(x, -y);
}

/** Back to front. */
export function placeFigures(world: World): Placed[] {
  const planets = world.planets.filter((planet) => planet.smashedAt === null);
  const fieldOf = (planet: Planet): Placed =>
    place(
      "field",
      planet,
      (formed(planet, world) * (planet.radius + HALF_HEIGHT + FIELD_DEPTH)) / SPRITE_RADIUS,
    );
  return [
    ...planets.map(fieldOf),
    ...planets.flatMap((planet) => placePlanet(planet, world)),
    ...(world.ending === "hit" ? [] : [placeAstronaut(world.astronaut)]),
    ...placeComets(world),
    ...placeCompass(world),
  ];
}

function formed({ born }: Planet, { tick }: World): number {
  return born === 0 ? 1 : Math.min(1, Math.max(0.05, (tick - born) / TICKS_TO_FORM));
}

function placePlanet(planet: Planet, world: World): Placed[] {
  const scale = (formed(planet, world) * planet.radius) / SPRITE_RADIUS;
  const angle = planet.id + planet.spin * world.tick;
  const body = place(`planet${planet.id % PLANET_LOOKS}`, planet, scale, angle);
  if (!planet.isVisited) return [body, place("shade", planet, scale)];
  const foot = {
    x: planet.x + Math.sin(angle) * planet.radius,
    y: planet.y - Math.cos(angle) * planet.radius,
  };
  return [
    place("flag", foot, 0.5, angle),
    body,
    place(planet === planetOf(world) ? "shade" : "dusk", planet, scale),
  ];
}

function placeAstronaut(astronaut: Astronaut): Placed {
  const { state, ticksMoving, facing, up } = astronaut;
  const isStriding =
    state !== "standing" && ticksMoving % (state === "running" ? 8 : 14) < (state === "running" ? 4 : 7);
  return place(
    state === "flying" ? "fly" : isStriding ? "stride" : "stand",
    astronaut,
    0.46,
    angleOf(up),
    facing < 0,
  );
}

function placeComets({ comets, tick }: World): Placed[] {
  const inside = (value: number, size: number): number => Math.min(size - 26, Math.max(26, value));
  return comets.map((comet) =>
    tick > comet.entersAt
      ? place(
          "comet",
          { x: comet.x - comet.vx * 5, y: comet.y - comet.vy * 5 },
          1.1,
          angleOf({ x: comet.vx, y: comet.vy }),
        )
      : place("alert", { x: inside(comet.x, ARENA.width), y: inside(comet.y, ARENA.height) }, 0.46),
  );
}

function placeCompass({ steering, gravity, heading, nextHeading, tick }: World): Placed[] {
  const pull = steering === "auto" ? heading : gravity;
  const compass = pull.x === 0 && pull.y === 0 ? [] : [place("compass", COMPASS, 0.66, angleOf(pull))];
  if (!nextHeading) return compass;
  const middle = { x: ARENA.width / 2, y: ARENA.height / 2 };
  return [...compass, place("shift", middle, 2.1 + 0.15 * Math.sin(tick / 7), angleOf(nextHeading))];
}
