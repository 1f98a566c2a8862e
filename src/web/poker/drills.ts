import { isRefusal } from "../../games/game.ts";
import { type DrillMove, type DrillState, drills } from "../../solvers/poker/drills.ts";
import { judgeHands, leaksIn } from "../../solvers/poker/progress.ts";
import { readGame } from "../session.ts";
import type { Site } from "../site.ts";
import type { Table } from "../table.ts";
import { pokerTablePage } from "./pages.ts";
import { handHistory } from "./records.ts";
import { pokerSeat } from "./table.ts";

const LEAKS_DRILLED = 5;

export function drillTable({ database, random }: Site): Table<DrillState, DrillMove> {
  return {
    name: "poker/drills",
    game: drills,
    page: pokerTablePage("drills", "This is only a drill"),
    async play(state, sent, req) {
      let move = sent;
      if (move.type === "next") {
        const { machine, bet } = readGame(req, pokerSeat).state;
        const leaks = leaksIn(judgeHands(await handHistory.read(database, req.sessionID))).slice(
          0,
          LEAKS_DRILLED,
        );
        move = { ...move, needs: { machine, bet, leaks } };
      }
      const played = drills.play(state, move, random);
      return isRefusal(played) ? played : { state: played.state, writes: [] };
    },
    view(state) {
      const view = drills.view(state);
      return { ...view, fanfare: view.isRight ? 1 : 0 };
    },
  };
}
