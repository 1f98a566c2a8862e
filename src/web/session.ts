import { promisify } from "node:util";
import type { Request, RequestHandler } from "express";
import session from "express-session";
import { failStorage } from "../storage/schema.ts";
import { SESSION_LIFETIME_MS, type SessionStore } from "../storage/session-store.ts";

/** Where a game lives in the session, and what it is before the first move. */
export interface Seat<State> {
  readonly name: string;
  readonly game: { readonly format: number; readonly first: State };
}

export interface SavedGame<State> {
  /** Rises with every move but a repeatable one, and never starts again, so an old tab can't match it. */
  readonly version: number;
  readonly state: State;
}

export const COOKIE_NAME = "parlour";

export function sessions(store: SessionStore, secret: string): RequestHandler {
  return session({
    name: COOKIE_NAME,
    store,
    secret,
    resave: false,
    saveUninitialized: false,
    cookie: { maxAge: SESSION_LIFETIME_MS, httpOnly: true, sameSite: "lax", secure: "auto" },
  });
}

export function hasSession(req: Request): boolean {
  return req.session.revision !== undefined;
}

export function readGame<State>(req: Request, { name, game }: Seat<State>): SavedGame<State> {
  const text = req.session.games?.[name];
  if (text === undefined) return { version: 0, state: game.first };
  const { format, version, state } = JSON.parse(text);
  if (format !== game.format)
    throw new Error(`A saved game of ${name} has format ${format}, not ${game.format}`);
  return { version, state };
}

export function writeGame<State>(req: Request, { name, game }: Seat<State>, saved: SavedGame<State>): void {
  req.session.games = { ...req.session.games, [name]: JSON.stringify({ format: game.format, ...saved }) };
}

export function reloadSession(req: Request): Promise<void> {
  return promisify(req.session.reload).call(req.session).catch(failStorage);
}

/** After a move that was not saved, this stops express-session from saving or setting a cookie by itself. */
export function releaseSession(req: Request): void {
  Reflect.deleteProperty(req, "session");
}
