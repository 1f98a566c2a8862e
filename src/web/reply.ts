import { gzipSync } from "node:zlib";
import type { Request, Response } from "express";
import type { Fields } from "../games/fields.ts";
import type { Refusal } from "../games/game.ts";
import { Entries } from "./entries.ts";
import { once, render } from "./templates.ts";

export interface Page {
  /** The template of the page's content, which is also the fragment that htmx gets. */
  readonly template: string;
  readonly title: string;
  /** Names the stylesheet, and the link that is marked as current. */
  readonly section: string;
  readonly scripts?: readonly string[];
  /** Pictures that the first move will need, fetched while the player looks at the table. */
  readonly sprite?: string;
  /** Fixed things that the template draws with, such as card faces. */
  readonly kit?: object;
}

export interface Content {
  readonly view: object;
  readonly status?: number;
  readonly error?: Refusal;
  /** The fields to show in the page's forms, in place of the view's. */
  readonly entries?: Fields;
}

/** A move's reply may be 6 KB with its headers, and below that gzip would be an eighth of its cost. A page has less to spare. */
const COMPRESS_FROM_BYTES = { move: 5250, page: 1400 };

/** Half the time of the default, for a few per cent more bytes. */
const QUICK_GZIP = { level: 1, windowBits: 13, memLevel: 6, chunkSize: 4000 };

export function replyStyle(req: Request): "json" | "fragment" | "page" {
  const { headers } = req;
  if (headers["hx-request"] === "true" && headers["hx-request-type"] !== "full") return "fragment";
  return req.accepts("html", "json") === "json" ? "json" : "page";
}

/** Answers with a view: as JSON, as a fragment for htmx, or as a whole page. */
export function reply(res: Response, page: Page, { view, status = 200, error, entries }: Content): void {
  const style = replyStyle(res.req);
  if (style === "json") {
    send(res, status, "application/json", JSON.stringify({ ...view, error }));
    return;
  }
  const isFragment = style === "fragment";
  const { assets } = res.app.locals;
  const data = {
    page,
    view,
    status,
    error,
    isFragment,
    assets,
    once,
    kit: page.kit,
    entries: new Entries(entries),
  };
  send(res, status, "text/html", render(isFragment ? page.template : "layout", data));
}

/** Answers a page's query that can't be taken, with what was typed kept in its form. */
export function refuse(res: Response, page: Page, view: object, error: Refusal): void {
  reply(res, page, { view, status: 422, error, entries: res.req.query });
}

export function send(res: Response, status: number, type: string, text: string): void {
  const bytes = Buffer.byteLength(text);
  const shouldCompress =
    bytes >= COMPRESS_FROM_BYTES[res.req.method === "POST" ? "move" : "page"] &&
    res.req.acceptsEncodings("gzip");
  const body = shouldCompress ? gzipSync(text, QUICK_GZIP) : text;
  res.statusCode = status;
  res.setHeader("Content-Type", `${type}; charset=utf-8`);
  res.setHeader("Content-Length", shouldCompress ? body.length : bytes);
  res.setHeader("Cache-Control", "no-store");
  if (shouldCompress) res.setHeader("Content-Encoding", "gzip");
  res.end(body);
}
