import type { Logger } from "pino";
import type { Random } from "../games/random.ts";
import type { Database } from "../storage/schema.ts";
import type { SessionStore } from "../storage/session-store.ts";

/** What the routes of every game are built on. */
export interface Site {
  readonly database: Database;
  readonly store: SessionStore;
  readonly random: Random;
  readonly log: Logger;
  readonly cacheFolder: string | undefined;
}
