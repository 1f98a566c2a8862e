import { randomInt } from "node:crypto";
import express, { type Express } from "express";
import { type Logger, pino } from "pino";
import type { Random } from "../games/random.ts";
import type { Database } from "../storage/schema.ts";
import { SessionStore } from "../storage/session-store.ts";
import { checkWritable, cookieSecret } from "../storage/settings.ts";
import { ASSET_URL, assetUrls, serveAssets } from "./assets.ts";
import { DEFAULT_RATE_LIMIT, limitRate, readBodies, refuseCrossSite, securityHeaders } from "./guards.ts";
import { homeRoutes } from "./home.ts";
import { pokerRoutes } from "./poker/routes.ts";
import { handleErrors, PROBLEMS, showProblem } from "./problems.ts";
import { send } from "./reply.ts";
import { sessions } from "./session.ts";
import type { Site } from "./site.ts";
import { yahtzeeRoutes } from "./yahtzee/routes.ts";

export interface AppOptions {
  /** From `openDatabase`. */
  readonly database: Database;
  /** Where cards and dice come from. The default is `randomInt` of `node:crypto`. */
  readonly random?: Random;
  /** Requests a minute from one address; 0 for no limit. */
  readonly rateLimit?: number;
  /** Where solved tables are kept between starts. Without it they are solved once in each process. */
  readonly cacheFolder?: string;
  readonly log?: Logger;
}

export async function createApp(options: AppOptions): Promise<Express> {
  const { database, random = randomInt, rateLimit = DEFAULT_RATE_LIMIT, log = pino() } = options;
  const site: Site = {
    database,
    random,
    log,
    cacheFolder: options.cacheFolder,
    store: new SessionStore(database),
  };

  const app = express().disable("x-powered-by");
  app.locals.assets = assetUrls();
  app.use(ASSET_URL, serveAssets());
  app.use(securityHeaders(), limitRate(rateLimit), refuseCrossSite);
  app.get("/healthz", async (_req, res) => {
    await checkWritable(database);
    send(res, 200, "text/plain", "ok");
  });
  app.use(readBodies(), sessions(site.store, await cookieSecret(database)));
  app.use(pokerRoutes(site), yahtzeeRoutes(site), homeRoutes());
  app.use((_req, res) => showProblem(res, PROBLEMS.notFound));
  app.use(handleErrors(log));
  return app;
}
