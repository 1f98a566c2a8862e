import type { Game } from "../game.ts";
import { type PlanetsMove, parseMove } from "./moves.ts";
import { play } from "./play.ts";
import { FIRST_STATE, type PlanetsEvent, type PlanetsState } from "./state.ts";
import { type PlanetsView, view } from "./view.ts";

export const planets: Game<PlanetsState, PlanetsMove, PlanetsEvent, PlanetsView> = {
  // It also versions the physics: a change to what the same inputs do needs a new format.
  format: 1,
  first: FIRST_STATE,
  repeatable: "inputs",
  parse: parseMove,
  play,
  view,
};
