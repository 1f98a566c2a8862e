import type { Game } from "../game.ts";
import { DEFAULT_MACHINE } from "./machines.ts";
import { type PokerMove, parseMove } from "./moves.ts";
import { play } from "./play.ts";
import { freshGame, type PokerEvent, type PokerState } from "./state.ts";
import { type PokerView, view } from "./view.ts";

export const poker: Game<PokerState, PokerMove, PokerEvent, PokerView> = {
  format: 1,
  first: freshGame(DEFAULT_MACHINE),
  repeatable: "hold",
  parse: parseMove,
  play,
  view,
};
