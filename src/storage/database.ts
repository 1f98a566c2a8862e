import { Kysely } from "kysely";
import { migrate } from "./migrations.ts";
import type { Database, Schema } from "./schema.ts";
import { sqliteDialect } from "./sqlite.ts";

/** Opens a SQLite file, or ":memory:", and brings its tables up to date. Close it with `destroy()`. */
export async function openDatabase(location: string): Promise<Database> {
  const database = new Kysely<Schema>({ dialect: sqliteDialect(location) });
  try {
    await migrate(database);
    return database;
  } catch (error) {
    await database.destroy();
    throw error;
  }
}
