import { isRefusal } from "../../games/game.ts";
import type { PokerMove } from "../../games/poker/moves.ts";
import { poker } from "../../games/poker/poker.ts";
import type { PokerState } from "../../games/poker/state.ts";
import type { PokerView } from "../../games/poker/view.ts";
import type { Site } from "../site.ts";
import type { Table } from "../table.ts";
import { pokerPage } from "./pages.ts";
import { record } from "./records.ts";

export const pokerSeat = { name: "poker", game: poker };

/** A win's tune grows by one step for each of these pays per credit that it reaches. */
const TUNE_STEPS = [1, 2, 4, 9, 50, 250];

export function pokerTable({ database, random }: Site): Table<PokerState, PokerMove> {
  return {
    ...pokerSeat,
    page: { ...pokerPage("table", "Know when to hold ’em"), scripts: ["table"], sprite: "cards.svg" },
    async play(state, move, sessionId) {
      const played = poker.play(state, move, random);
      return isRefusal(played) ? played : record(database, sessionId, played);
    },
    view(state) {
      const view = poker.view(state);
      return { ...view, fanfare: fanfareFor(view) };
    },
  };
}

function fanfareFor({ result, bet, highScore, phase }: PokerView): number {
  if (highScore?.isNew) return highScore.isRecord ? TUNE_STEPS.length : 3;
  if (phase !== "betting" || !result) return 0;
  return TUNE_STEPS.filter((pays) => result.payout >= pays * bet).length;
}
