import { Router } from "express";
import { pokerSeat } from "./poker/table.ts";
import { type Page, reply } from "./reply.ts";
import { readGame } from "./session.ts";
import { yahtzeeSeat } from "./yahtzee/table.ts";

const HOME: Page = { template: "home", title: "Pull up a chair", section: "site" };

export function homeRoutes(): Router {
  return Router().get("/", (req, res) => {
    const poker = readGame(req, pokerSeat).state;
    const inPlay = {
      poker: poker.phase !== "over" && poker.dealt.length > 0,
      yahtzee: readGame(req, yahtzeeSeat).state.phase === "playing",
    };
    reply(res, HOME, { view: { inPlay } });
  });
}
