import { randomBytes } from "node:crypto";
import { type Database, failStorage } from "./schema.ts";

/** Made on first start. If two servers start at once, both end up with the one that was stored first. */
export async function cookieSecret(database: Database): Promise<string> {
  await database
    .insertInto("settings")
    .values({ name: "cookie-secret", value: randomBytes(32).toString("base64url") })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const { value } = await database
    .selectFrom("settings")
    .select("value")
    .where("name", "=", "cookie-secret")
    .executeTakeFirstOrThrow();
  return value;
}

/** A real write, because a locked database or a full disk still answers reads. */
export async function checkWritable(database: Database): Promise<void> {
  const value = new Date().toISOString();
  await database
    .insertInto("settings")
    .values({ name: "last-health-check", value })
    .onConflict((conflict) => conflict.column("name").doUpdateSet({ value }))
    .execute()
    .catch(failStorage);
}
