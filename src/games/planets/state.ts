import type { Clock } from "./clock.ts";
import { DEFAULT_OPTIONS, type Options } from "./options.ts";
import type { Difficulty } from "./physics/difficulty.ts";
import type { World } from "./physics/world.ts";

/** Alone in real time, alone turn by turn, or with a second player who steers gravity. */
export const MODES = ["live", "turns", "team", "rivals"] as const;
export const RANKED_MODES = ["live", "turns"] as const;

export type Mode = (typeof MODES)[number];

export interface Run {
  readonly mode: Mode;
  /** The last checkpoint. */
  readonly world: World;
  readonly clock: Clock;
  /** Why its score will stay off the leaderboard, if it will. */
  readonly unranked: "two-players" | "lost-inputs" | "too-slow" | null;
}

export interface Room {
  readonly code: string;
  /** Shows the relay that a socket is the astronaut's. */
  readonly key: string;
}

export interface PlanetsState {
  readonly phase: "menu" | "playing" | "paused" | "over";
  readonly options: Options;
  /** Null in the menu. */
  readonly run: Run | null;
  readonly room: Room | null;
  /** The name last given, which goes on later scores until it is changed. */
  readonly name: string;
  /** The ids of this visitor's scores from before they gave a name, which get that name too. */
  readonly nameless: readonly string[];
  /** The last run's row on the leaderboard. It can be named once. */
  readonly entry: { readonly id: string; readonly place: number | null; readonly isNamed: boolean } | null;
}

export type PlanetsEvent =
  | { readonly type: "room-needed" }
  | { readonly type: "scored"; readonly mode: Mode; readonly difficulty: Difficulty; readonly score: number }
  | { readonly type: "named"; readonly ids: readonly string[]; readonly name: string };

export const FIRST_STATE: PlanetsState = {
  phase: "menu",
  options: DEFAULT_OPTIONS,
  run: null,
  room: null,
  name: "",
  nameless: [],
  entry: null,
};

export function isForTwo(mode: Mode): mode is "team" | "rivals" {
  return mode === "team" || mode === "rivals";
}
