import { promisify } from "node:util";
import type { IRouter } from "express";
import { readFlag } from "../games/fields.ts";
import { planetsSeat } from "./planets/table.ts";
import { pokerSeat } from "./poker/table.ts";
import { type Page, reply, replyStyle } from "./reply.ts";
import { COOKIE_NAME, hasSession, readGame } from "./session.ts";
import { yahtzeeSeat } from "./yahtzee/table.ts";

const HOME: Page = { template: "home", title: "Pull up a chair", section: "site" };
const DATA: Page = { template: "data", title: "What happens in the parlour", section: "site" };

const UNCONFIRMED = {
  code: "confirm-delete",
  field: "confirm",
  message: "Deleting can't be undone. Tick the box to say that you mean it.",
};

/** The pages that belong to no game. */
export function serveHome(router: IRouter): void {
  router
    .get("/", (req, res) => {
      const poker = readGame(req, pokerSeat).state;
      const inPlay = {
        poker: poker.phase !== "over" && poker.dealt.length > 0,
        yahtzee: readGame(req, yahtzeeSeat).state.phase === "playing",
        planets: ["playing", "paused"].includes(readGame(req, planetsSeat).state.phase),
      };
      reply(res, HOME, { view: { inPlay } });
    })
    .get("/data", (req, res) => reply(res, DATA, { view: { hasData: hasSession(req) } }))
    .post("/data", async (req, res) => {
      if (!readFlag(req.body?.confirm)) {
        return reply(res, DATA, { view: { hasData: hasSession(req) }, status: 422, error: UNCONFIRMED });
      }
      await promisify(req.session.destroy).call(req.session);
      res.clearCookie(COOKIE_NAME);
      return replyStyle(req) === "page"
        ? res.redirect(303, "/data")
        : reply(res, DATA, { view: { hasData: false } });
    });
}
