import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { sql } from "kysely";
import { expect, it } from "vitest";
import { openSite, scratchFolder } from "../support/site.ts";

const DEAL = { move: "deal", bet: 1 };
const DRAW = { move: "draw" };

it("gives 503 with the table while another program locks SQLite, and then carries on", async () => {
  const location = join(scratchFolder(), "parlour.sqlite");
  const player = (await openSite({ location })).visitor();
  const dealt = await player.play("/poker", DEAL);
  const other = new Sqlite(location).exec("begin immediate");
  const refused = await player.move("/poker", DRAW, "form");
  expect([refused.status, (await player.get("/healthz")).status]).toEqual([503, 503]);
  expect(refused.text).toContain(`#${dealt.cards[0]}"`);
  other.close();
  expect([await player.view("/poker"), (await player.get("/healthz")).status]).toEqual([dealt, 200]);
  expect(await player.play("/poker", DRAW)).toMatchObject({ version: 2 });
});

it("gives 503 when SQLite has no room to grow, and loses nothing", async () => {
  const { visitor, database, logged } = await openSite({ location: join(scratchFolder(), "parlour.sqlite") });
  const player = visitor();
  let seen = await player.play("/poker", DEAL);
  await sql`pragma max_page_count = 1`.execute(database);
  let response = null;
  do {
    seen = response?.body ?? seen;
    response = await player.move(
      "/poker",
      { holding: DRAW, betting: DEAL, over: { move: "new" } }[seen.phase],
    );
  } while (response.status === 200);
  expect([response.status, logged.join()]).toEqual([503, expect.stringContaining("disk is full")]);
  expect(await player.view("/poker")).toEqual(seen);
  await sql`pragma max_page_count = 100000`.execute(database);
  expect(await player.play("/poker", DRAW)).toMatchObject({ version: seen.version + 1 });
});
