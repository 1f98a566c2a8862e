import { type Dialect, Kysely } from "kysely";
import { migrate } from "./migrations.ts";
import type { Database, Schema } from "./schema.ts";

export function isPostgresUrl(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

/** Only the driver in use is loaded. */
async function dialectFor(location: string): Promise<Dialect> {
  if (isPostgresUrl(location)) return (await import("./postgres.ts")).postgresDialect(location);
  return (await import("./sqlite.ts")).sqliteDialect(location);
}

/** Opens a `postgres://` URL, a SQLite file or ":memory:", and brings its tables up to date. Close it with `destroy()`. */
export async function openDatabase(location: string): Promise<Database> {
  const database = new Kysely<Schema>({ dialect: await dialectFor(location) });
  try {
    await migrate(database);
    return database;
  } catch (error) {
    await database.destroy();
    throw error;
  }
}
