import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { openDatabase } from "../storage/database.ts";
import type { Database } from "../storage/schema.ts";
import type { Settings } from "./settings.ts";

/** Puts what was being tried in front of whatever goes wrong. */
export async function explained<Result>(
  attempt: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new Error(`${attempt}: ${message || code}`, { cause });
  }
}

function sqliteFileIn(dataDir: string): string {
  return join(dataDir, "parlour.sqlite");
}

/** Where the games are, in words that are safe to print. */
export function describeStorage({ databaseUrl, dataDir }: Pick<Settings, "databaseUrl" | "dataDir">): string {
  if (!databaseUrl) return sqliteFileIn(dataDir);
  const url = URL.parse(databaseUrl);
  return `PostgreSQL at ${url?.host ?? ""}${url?.pathname ?? ""}`;
}

export function openStorage(settings: Pick<Settings, "databaseUrl" | "dataDir">): Promise<Database> {
  const { databaseUrl, dataDir } = settings;
  return explained(`Can't open ${describeStorage(settings)}`, () => {
    if (!databaseUrl) mkdirSync(dataDir, { recursive: true });
    return openDatabase(databaseUrl ?? sqliteFileIn(dataDir));
  });
}

/** For commands on a site that should be there already: a mistyped folder must not pass for an empty site. */
export async function withSite(
  settings: Pick<Settings, "databaseUrl" | "dataDir">,
  work: (database: Database) => Promise<void>,
): Promise<void> {
  if (!settings.databaseUrl && !existsSync(sqliteFileIn(settings.dataDir))) {
    throw new Error(`There is no site in ${settings.dataDir}. Name its folder with --data-dir.`);
  }
  const database = await openStorage(settings);
  try {
    await work(database);
  } finally {
    await database.destroy();
  }
}
