import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { textOf } from "../support/replies.ts";
import { afterEachQuery, freshLocation, openSite, STYLES } from "../support/site.ts";

const DEAL = { move: "deal", bet: 2 };
const STAND = { move: "draw", hold: [1, 2, 3, 4, 5] };
const DAY_MS = 24 * 60 * 60 * 1000;

async function twentyCopies(player, fields) {
  const { version } = await player.view("/poker");
  const replies = await Promise.all(
    Array.from({ length: 20 }, () => player.post("/poker", { v: version, ...fields })),
  );
  return replies.map((reply) => reply.status).sort();
}

describe.each([
  ["quick", undefined],
  ["slow", afterEachQuery(() => sleep(5))],
])("with a %s store", (_, plugin) => {
  it("accepts one of 20 parallel deals, and one of 20 parallel draws", async () => {
    const player = (await openSite({ plugin })).visitor();
    await player.play("/poker", { move: "new" });
    const oneWinner = [200, ...Array(19).fill(409)];
    expect(await twentyCopies(player, DEAL)).toEqual(oneWinner);
    expect(await player.view("/poker")).toMatchObject({ version: 2, credits: 18 });
    expect(await twentyCopies(player, STAND)).toEqual(oneWinner);
    const { version, credits, result } = await player.view("/poker");
    expect([version, credits]).toEqual([3, 18 + result.payout]);
    expect((await player.view("/poker/history")).hands).toHaveLength(1);
  });

  it("accepts all of 20 parallel holds", async () => {
    const player = (await openSite({ plugin })).visitor();
    await player.play("/poker", DEAL);
    expect(await twentyCopies(player, { move: "hold", hold: [2] })).toEqual(Array(20).fill(200));
    expect(await player.view("/poker")).toMatchObject({ version: 1, held: [2] });
  });
});

describe.each(Object.keys(STYLES))("a failed write over %s", (style) => {
  it.each(["sessions", "history", "scores"])("to %s gives 503 and changes nothing", async (failing) => {
    let isBroken = false;
    const plugin = afterEachQuery((table) => {
      if (isBroken && table === failing) throw new Error("disk I/O error");
    });
    const { visitor, luck } = await openSite({ plugin });
    const player = visitor();
    luck.deal("Ah Kh Qh Jh Th");
    const before = await player.play("/poker", DEAL, STAND, DEAL);

    isBroken = true;
    const response = await player.move("/poker", { move: "quit", confirm: 1 }, style);
    isBroken = false;
    expect(response.status).toBe(503);
    expect(textOf(response.text)).toContain("Your game is as it was");
    expect(response.text).not.toContain("disk I/O");
    expect(await player.view("/poker")).toEqual(before);
    expect((await player.view("/poker/scores")).scores).toEqual([]);
    expect((await player.view("/poker/history")).hands).toHaveLength(1);
    expect(await player.play("/poker", { move: "quit", confirm: 1 })).toMatchObject({ phase: "over" });
  });
});

it("has a move on disk by the time it is shown", async () => {
  const location = await freshLocation();
  const [first, second] = [await openSite({ location }), await openSite({ location })];
  const player = first.visitor();
  const dealt = await player.play("/poker", DEAL);
  expect(await second.visitor(player.cookie).view("/poker")).toEqual(dealt);
});

it("gives a player their hand and the scores back after a restart and a year", async () => {
  const location = await freshLocation();
  const site = await openSite({ location });
  const player = site.visitor();
  site.luck.deal("Ah Kh Qh Jh Th");
  const left = await player.play("/poker", DEAL, STAND, { move: "new" }, DEAL, {
    move: "hold",
    hold: [2, 3],
  });
  await site.close();

  vi.setSystemTime(Date.now() + 366 * DAY_MS);
  onTestFinished(() => vi.useRealTimers());
  const returning = (await openSite({ location })).visitor(player.cookie);
  expect(await returning.view("/poker")).toEqual(left);
  expect((await returning.view("/poker/scores")).scores).toMatchObject([{ credits: 518 }]);
});

it("sets a long-lived, script-proof cookie, and renews it with the first move of a day", async () => {
  const player = (await openSite()).visitor();
  onTestFinished(() => vi.useRealTimers());
  for (const fields of [DEAL, STAND, DEAL]) {
    vi.setSystemTime(Date.now() + 300 * DAY_MS);
    const [cookie] = (await player.move("/poker", fields)).headers["set-cookie"];
    expect(cookie).toMatch(/HttpOnly; SameSite=Lax/);
    expect(Date.parse(cookie.match(/Expires=([^;]+)/)[1])).toBeGreaterThan(Date.now() + 399 * DAY_MS);
  }
  expect((await player.move("/poker", STAND)).headers["set-cookie"]).toBeUndefined();
  expect(await player.view("/poker")).toMatchObject({ version: 4 });
});

it("makes no session for a GET or a refused move", async () => {
  const { visitor, database } = await openSite();
  const player = visitor();
  for (const path of ["/", "/poker", "/poker/history", "/poker/scores", "/healthz"])
    await player.get(path, "form");
  await player.move("/poker", STAND);
  expect(player.cookie).toBe("");
  expect(await database.selectFrom("sessions").select("id").execute()).toEqual([]);
});

it("says so when cookies are blocked", async () => {
  const { visitor } = await openSite();
  const player = visitor();
  const { location } = (await player.move("/poker", DEAL, "form")).headers;
  expect((await player.get(location, "form")).text).not.toContain("cookie");
  expect((await visitor().get(location, "form")).text).toContain("cookies are blocked");
  expect((await visitor().get(location.replace(/\d+$/, Date.now() - DAY_MS), "form")).text).not.toContain(
    "cookie",
  );
  const second = await visitor().post("/poker", { v: 1, ...STAND }, "htmx");
  expect([second.status, second.text]).toEqual([409, expect.stringContaining("cookies are blocked")]);
});
