import { isRefusal } from "../../games/game.ts";
import { isFiveOfAKind } from "../../games/yahtzee/dice.ts";
import type { YahtzeeMove } from "../../games/yahtzee/moves.ts";
import type { YahtzeeState } from "../../games/yahtzee/state.ts";
import type { LoggedTurn, YahtzeeView } from "../../games/yahtzee/view.ts";
import { yahtzee } from "../../games/yahtzee/yahtzee.ts";
import { situationOf } from "../../solvers/yahtzee/choices.ts";
import type { Site } from "../site.ts";
import type { Table } from "../table.ts";
import { type Advice, adviceFrom } from "./advice.ts";
import { type Coach, goalAt } from "./coach.ts";
import { playComputers } from "./computers.ts";
import { yahtzeePage } from "./pages.ts";
import { recordGame } from "./records.ts";

export const yahtzeeSeat = { name: "yahtzee", game: yahtzee };

const MOVES_IN_A_HINT = 4;

/** The tune after a turn grows by one step for each of these scores that it reaches. */
const TUNE_STEPS = [1, 20, 30, 40];

export function yahtzeeTable({ random }: Site, coach: Coach): Table<YahtzeeState, YahtzeeMove> {
  async function hintFor(state: YahtzeeState): Promise<Advice[]> {
    const choices = await coach.inGame(situationOf(state), goalAt(state));
    return adviceFrom(choices.filter((choice, place) => choice.isBest || place < MOVES_IN_A_HINT));
  }

  return {
    ...yahtzeeSeat,
    page: { ...yahtzeePage("table", "The die is cast, five times"), scripts: ["table"], sprite: "dice.svg" },
    async play(before, move, req) {
      const played = yahtzee.play(before, move, random);
      if (isRefusal(played)) return played;
      const { state, events } = await playComputers(played, coach, random);
      return { state, writes: events.flatMap(({ game }) => recordGame(req.sessionID, game)) };
    },
    async view(state) {
      const view = yahtzee.view(state);
      const hint = state.isHinting ? await hintFor(state) : null;
      const lastByPerson = view.log.findLastIndex(({ seat }) => view.players[seat].kind === "human");
      const replay = view.dice.length === 0 ? view.log.slice(lastByPerson + 1) : [];
      return Object.assign(view, { hint, replay, fanfare: fanfareFor(view, view.log[lastByPerson]) });
    },
  };
}

function fanfareFor(
  { phase, dice, winners, players }: YahtzeeView,
  lastTurn: LoggedTurn | undefined,
): number {
  if (phase === "over") return winners.some((seat) => players[seat].kind === "human") ? 6 : 0;
  if (dice.length > 0) return isFiveOfAKind(dice) ? 5 : 0;
  return TUNE_STEPS.filter((points) => (lastTurn?.points ?? 0) >= points).length;
}
