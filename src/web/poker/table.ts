import { POSITIONS } from "../../games/fields.ts";
import { isRefusal, type Refusal } from "../../games/game.ts";
import type { PokerMove } from "../../games/poker/moves.ts";
import { poker } from "../../games/poker/poker.ts";
import type { PokerState } from "../../games/poker/state.ts";
import type { PokerView } from "../../games/poker/view.ts";
import { analystFor, heldOf, holdOf } from "../../solvers/poker/analysis.ts";
import { COSTLY, hint, judge, verdict } from "../../solvers/poker/coach.ts";
import type { Site } from "../site.ts";
import type { Table } from "../table.ts";
import { pokerTablePage } from "./pages.ts";
import { record } from "./records.ts";

export const pokerSeat = { name: "poker", game: poker };

/** A win's tune grows by one step for each of these pays per credit that it reaches. */
const TUNE_STEPS = [1, 2, 4, 9, 50, 250];

export function pokerTable({ database, random }: Site): Table<PokerState, PokerMove> {
  return {
    ...pokerSeat,
    page: pokerTablePage("table", "Know when to hold ’em"),
    async play(state, move, req) {
      const played = warning(state, move) ?? poker.play(state, move, random);
      return isRefusal(played) ? played : record(database, req.sessionID, played);
    },
    view(state) {
      const view = poker.view(state);
      return Object.assign(view, coaching(state), { fanfare: fanfareFor(view) });
    },
  };
}

function warning({ coach, phase, machine, bet, dealt }: PokerState, move: PokerMove): Refusal | undefined {
  if (coach !== "warn" || phase !== "holding" || move.type !== "draw" || move.confirmed) return undefined;
  const analyst = analystFor(machine, bet);
  if (judge(analyst, dealt, holdOf(move.held)).loss < COSTLY) return undefined;
  return {
    code: "confirm-costly",
    message: verdict(analyst, dealt, bet, holdOf(move.held)),
    confirm: "Draw anyway",
  };
}

/** What the coach has to say just now, and the positions that it would hold. */
function coaching(state: PokerState): { coaching: string | null; advised: number[] } {
  const { coach, isHinting, machine, bet, dealt, drawn, held } = state;
  if (isHinting) {
    const { best, words } = hint(analystFor(machine, bet), dealt, bet);
    return { coaching: words, advised: heldOf(POSITIONS, best) };
  }
  const isDue = coach === "verdict" && drawn.length > 0;
  return {
    coaching: isDue ? verdict(analystFor(machine, bet), dealt, bet, holdOf(held)) : null,
    advised: [],
  };
}

function fanfareFor({ result, bet, highScore, phase }: PokerView): number {
  if (highScore?.isNew) return highScore.isRecord ? TUNE_STEPS.length : 3;
  return result && phase === "betting" ? TUNE_STEPS.filter((pays) => result.payout >= pays * bet).length : 0;
}
