import { Router } from "express";
import { pokerSeat } from "./poker/table.ts";
import { type Page, reply } from "./reply.ts";
import { readGame } from "./session.ts";

const HOME: Page = { template: "home", title: "Pull up a chair", section: "site" };

export function homeRoutes(): Router {
  return Router().get("/", (req, res) => {
    const poker = readGame(req, pokerSeat).state;
    const inPlay = { poker: poker.phase !== "over" && poker.dealt.length > 0 };
    reply(res, HOME, { view: { inPlay } });
  });
}
