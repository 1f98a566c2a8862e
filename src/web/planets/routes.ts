import type { IRouter } from "express";
import { isRefusal } from "../../games/game.ts";
import { refuse, reply } from "../reply.ts";
import type { Site } from "../site.ts";
import { serveTable } from "../table.ts";
import { planetsPage } from "./pages.ts";
import type { Rooms } from "./rooms.ts";
import { parseBoards, scoresView } from "./scores.ts";
import { planetsTable } from "./table.ts";

const SCORES = planetsPage("scores", "The right stuff");
const JOIN = planetsPage("join", "A matter of some gravity");
const STEER = { ...planetsPage("steer", "You are the gravity of the situation"), scripts: ["gravity"] };
const HELP = planetsPage("help", "It is rocket science");

export function servePlanets(router: IRouter, site: Site, rooms: Rooms): void {
  serveTable(router, site, planetsTable(site, rooms));
  router
    .get("/planets/scores", async (req, res) => {
      const boards = parseBoards(req.query);
      if (isRefusal(boards)) return refuse(res, SCORES, { scores: [], boards: [] }, boards);
      return reply(res, SCORES, { view: await scoresView(site.database, boards) });
    })
    .get("/planets/join", async (req, res) => {
      if (req.query.code === undefined) return reply(res, JOIN, { view: { code: null } });
      const room = await rooms.find(req, req.query.code);
      if (isRefusal(room)) return refuse(res, JOIN, { code: null }, room);
      return reply(res, STEER, { view: { code: room.code } });
    })
    .get("/planets/help", (_req, res) => reply(res, HELP, { view: {} }));
}
