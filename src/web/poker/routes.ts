import type { Router } from "express";
import { isBlank } from "../../games/fields.ts";
import { isRefusal } from "../../games/game.ts";
import { MACHINES } from "../../games/poker/machines.ts";
import { parseMachine } from "../../games/poker/moves.ts";
import { HIGH_SCORE_PLACES } from "../../games/poker/state.ts";
import { topScores } from "../../storage/scores.ts";
import { reply } from "../reply.ts";
import { readGame } from "../session.ts";
import type { Site } from "../site.ts";
import { tableRoutes } from "../table.ts";
import { historyView } from "./history.ts";
import { pokerPage } from "./pages.ts";
import { boardOf, handHistory } from "./records.ts";
import { pokerSeat, pokerTable } from "./table.ts";

export function pokerRoutes(site: Site): Router {
  return tableRoutes(site, pokerTable(site))
    .get("/poker/scores", async (req, res) => {
      const current = readGame(req, pokerSeat).state.machine;
      const asked = isBlank(req.query.machine) ? current : parseMachine(req.query.machine);
      const machine = isRefusal(asked) ? current : asked;
      const top = await topScores(site.database, boardOf(machine), HIGH_SCORE_PLACES);
      const scores = top.map(({ name, points, coached, date }) => ({
        initials: name,
        credits: points,
        coached,
        date,
      }));
      const view = { machine, machineName: MACHINES[machine].name, scores };
      reply(res, pokerPage("scores", "Quit while they were ahead"), {
        view,
        ...(isRefusal(asked) && { status: 422, error: asked }),
      });
    })
    .get("/poker/history", async (req, res) => {
      const view = historyView(await handHistory.read(site.database, req.sessionID));
      reply(res, pokerPage("history", "The hands you were dealt"), { view });
    })
    .get("/poker/help", (_req, res) => reply(res, pokerPage("help", "No poker face required"), { view: {} }));
}
