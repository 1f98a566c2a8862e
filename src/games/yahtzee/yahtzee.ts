import type { Game } from "../game.ts";
import { parseMove, type YahtzeeMove } from "./moves.ts";
import { play } from "./play.ts";
import { FIRST_STATE, type YahtzeeEvent, type YahtzeeState } from "./state.ts";
import { view, type YahtzeeView } from "./view.ts";

export const yahtzee: Game<YahtzeeState, YahtzeeMove, YahtzeeEvent, YahtzeeView> = {
  format: 1,
  first: FIRST_STATE,
  repeatable: "hold",
  parse: parseMove,
  play,
  view,
};
