import { counted } from "../words.ts";
import { type JumpPath, TICKS_TO_OUTLAST } from "./physics/step.ts";
import { distance, type Vector } from "./physics/vector.ts";
import { beyondArena, type Ending, planetOf, TICKS_A_SECOND, type World } from "./physics/world.ts";
import type { Run } from "./state.ts";

/** `who` is "You" on the astronaut's own screen. */
export function describeEnding(ending: Ending, who: string): string {
  const fates: Record<Ending, string> = {
    fell: "fell off the map",
    hit: "got hit by a comet",
    "no-air": "ran out of air",
    outlasted: `lasted ${TICKS_TO_OUTLAST / TICKS_A_SECOND} seconds`,
  };
  return `${who} ${fates[ending]}.`;
}

export const UNRANKED: Record<NonNullable<Run["unranked"]>, string> = {
  "two-players": "Runs for two are unranked.",
  "lost-inputs": "This run is unranked, because its last moves before a break never reached the server.",
  "too-slow": "This run is unranked, because it fell far behind the clock.",
};

/** A direction as on a clock face, where 12 is the top of the screen. */
function hourOf({ x, y }: Vector): string {
  return `${(Math.round(Math.atan2(x, -y) / (Math.PI / 6)) + 12) % 12 || 12} o’clock`;
}

/** The scene in words, with enough in it to play by. */
export function describeScene(world: World, path: JumpPath | null): string {
  const { astronaut, planets, comets, nextHeading } = world;
  const home = planetOf(world) ?? astronaut;
  const [nearest] = planets
    .filter((planet) => !planet.isVisited && beyondArena(planet) < 0)
    .sort((one, other) => distance(one, home) - distance(other, home));
  const landing = path?.landsOn
    ? `lands on ${path.landsOn.isVisited ? "a visited" : "a new"} planet`
    : "finds no planet";
  return [
    `You point to ${hourOf(astronaut.up)}${path ? `, and a jump ${landing}` : ""}.`,
    nearest && `The nearest new one is at ${hourOf({ x: nearest.x - home.x, y: nearest.y - home.y })}.`,
    `Gravity pulls to ${hourOf(world.heading)}${nextHeading ? `, but soon to ${hourOf(nextHeading)}` : ""}.`,
    beyondArena(home) > -60 && "The edge is close!",
    comets.length > 0 && "A comet is coming!",
  ]
    .filter(Boolean)
    .join(" ");
}

export function describeResult(world: World): string {
  const tally = `${counted(world.planetsVisited, "new planet")} in ${counted(Math.floor(world.tick / TICKS_A_SECOND), "second")}.`;
  if (world.steering !== "rivals") return tally;
  return `${world.ending === "outlasted" ? "The astronaut wins!" : "Gravity wins!"} ${tally}`;
}
