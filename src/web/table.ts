import type { IRouter, Request, Response } from "express";
import { type Fields, readWholeNumber } from "../games/fields.ts";
import { type AnyMove, type Game, isRefusal, type Refusal } from "../games/game.ts";
import { StorageFailure, type Write } from "../storage/schema.ts";
import { PROBLEMS, showProblem } from "./problems.ts";
import { type Page, reply, replyStyle } from "./reply.ts";
import { hasSession, readGame, releaseSession, type SavedGame, saveGame } from "./session.ts";
import type { Site } from "./site.ts";

/** A state and the rows that must be committed with it. */
export interface Settled<State> {
  readonly state: State;
  readonly writes: readonly Write[];
}

/** A game as the site serves it: its rules, joined to what needs a database, a solver or a clock. */
export interface Table<State, Move extends AnyMove> {
  /** The game's path, and its key in the session. */
  readonly name: string;
  readonly page: Page;
  readonly game: Pick<Game<State, Move, unknown, unknown>, "format" | "first" | "repeatable" | "parse">;
  play(state: State, move: Move, req: Request): Promise<Settled<State> | Refusal>;
  /** A fresh object, to which the version is added. */
  view(state: State, req: Request): object | Promise<object>;
}

interface Verdict<State> {
  readonly status: 200 | 409 | 422 | 503;
  readonly saved: SavedGame<State>;
  readonly error?: Refusal;
}

/** A first move's redirect says when it was made. To arrive this soon with no cookie means it is blocked. */
const REDIRECT_MS = 60_000;

const BAD_VERSION: Refusal = {
  code: "bad-version",
  field: "v",
  message: "A move needs the version of the table that you last saw, as v. Reload the page and try again.",
};
const STALE: Refusal = { code: "stale", message: "The table had already moved on. Here it is as it stands." };
const NO_COOKIE: Refusal = {
  code: "no-cookie",
  message:
    "Your browser did not send the cookie that keeps your game. If cookies are blocked, allow them here.",
};

/** Serves a game's page, and the one path that all its moves take. */
export function serveTable<State, Move extends AnyMove>(
  router: IRouter,
  site: Site,
  table: Table<State, Move>,
): void {
  const path = `/${table.name}`;

  async function show(
    res: Response,
    { status, saved, error }: Verdict<State>,
    entries?: Fields,
  ): Promise<void> {
    const view = Object.assign(await table.view(saved.state, res.req), { version: saved.version });
    reply(res, table.page, { view, status, error, entries });
  }

  router
    .get(path, (req, res) => {
      const isAfterFirstMove = Date.now() - Number(req.query.welcome) < REDIRECT_MS;
      const error = isAfterFirstMove && !hasSession(req) ? NO_COOKIE : undefined;
      return show(res, { status: 200, saved: readGame(req, table), error });
    })
    .post(path, async (req, res) => {
      const fields: Fields = req.body ?? {};
      const isFirstMove = !hasSession(req);
      if (isFirstMove && !(await site.newSessions.spend(req))) return showProblem(res, PROBLEMS.tooMany);
      const verdict = await makeMove(site, table, req, fields);
      if (verdict.error) {
        releaseSession(req);
        await show(res, verdict, verdict.status === 409 ? undefined : fields);
      } else if (replyStyle(req) === "page") {
        const location = isFirstMove ? `${path}?welcome=${Date.now()}` : path;
        res.status(303).set("Location", location).end();
      } else {
        await show(res, verdict);
      }
    });
}

/** Plays a move at most once, and gives its verdict only when it is on disk. */
async function makeMove<State, Move extends AnyMove>(
  site: Site,
  table: Table<State, Move>,
  req: Request,
  fields: Fields,
): Promise<Verdict<State>> {
  const seen = readWholeNumber(fields.v);
  const move = table.game.parse(fields);
  let saved = readGame(req, table);
  if (seen === undefined) return { status: 422, saved, error: BAD_VERSION };
  try {
    // Each further round means that another request of this visitor was saved, so the loop ends.
    while (seen === saved.version) {
      if (isRefusal(move)) return { status: 422, saved, error: move };
      const settled = await table.play(saved.state, move, req);
      if (isRefusal(settled)) return { status: 422, saved, error: settled };

      // A hold, say, must not outdate the Draw that was pressed before its reply came back.
      const next = { version: move.type === table.game.repeatable ? seen : seen + 1, state: settled.state };
      if (await saveGame(req, site.store, table, next, settled.writes)) return { status: 200, saved: next };
      saved = readGame(req, table);
    }
    return { status: 409, saved, error: hasSession(req) ? STALE : NO_COOKIE };
  } catch (error) {
    if (!(error instanceof StorageFailure)) throw error;
    site.log.error({ err: error }, "A move could not be saved");
    const { status, code, message } = PROBLEMS.storage;
    return { status, saved, error: { code, message } };
  }
}
