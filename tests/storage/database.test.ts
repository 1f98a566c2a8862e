import { join } from "node:path";
import { sql } from "kysely";
import { expect, it } from "vitest";
import { openDatabase } from "../../src/storage/database.ts";
import { cookieSecret } from "../../src/storage/settings.ts";
import { scratchFolder } from "../support/site.ts";

it("opens SQLite in WAL mode, syncing fully on every commit", async () => {
  const database = await openDatabase(join(scratchFolder(), "parlour.sqlite"));
  expect((await sql`pragma journal_mode`.execute(database)).rows).toEqual([{ journal_mode: "wal" }]);
  expect((await sql`pragma synchronous`.execute(database)).rows).toEqual([{ synchronous: 2 }]);
  await database.destroy();
});

it("makes each site its own cookie secret, once", async () => {
  const [one, other] = [await openDatabase(":memory:"), await openDatabase(":memory:")];
  const secret = await cookieSecret(one);
  expect(await cookieSecret(one)).toBe(secret);
  expect(await cookieSecret(other)).not.toBe(secret);
  await Promise.all([one.destroy(), other.destroy()]);
});
