import { describe, expect, it } from "vitest";
import { cards } from "../../support/luck.ts";
import { expectAccepted, expectRefused, textOf } from "../../support/replies.ts";
import { openSite, STYLES } from "../../support/site.ts";

const ALL = [1, 2, 3, 4, 5];
const JUNK = "2c 5d 7h 9s Jc";
const DEAL = { move: "deal", bet: 5 };
const STAND = { move: "draw", hold: ALL };

describe.each(Object.keys(STYLES))("poker over %s", (style) => {
  async function sitDown() {
    const { luck, visitor } = await openSite();
    const player = visitor();
    async function move(fields) {
      expectAccepted(await player.move("/poker", fields, style), style, "/poker");
      return player.view("/poker");
    }
    async function lose(hands) {
      for (let hand = 0; hand < hands; hand++) {
        luck.deal(JUNK);
        await player.play("/poker", DEAL, STAND);
      }
    }
    const refused = (fields, code, says) => expectRefused(player, "/poker", fields, style, { code, says });
    return { luck, player, move, lose, refused };
  }

  it("takes the bet on the deal, keeps the held cards on the draw, and remembers the bet", async () => {
    const { luck, player, move } = await sitDown();
    expect(await player.view("/poker")).toMatchObject({
      version: 0,
      phase: "betting",
      machine: "classic",
      credits: 20,
      cards: [],
      result: null,
    });
    luck.deal("Kh 3d Ks 7c 9h", "Kd 2s 2c");
    expect(await move({ move: "deal", bet: 3 })).toMatchObject({
      version: 1,
      phase: "holding",
      credits: 17,
      cards: cards("Kh 3d Ks 7c 9h"),
      held: [],
      scoring: [1, 3],
      message: "Pair of kings on the deal.",
    });
    expect(await move({ move: "hold", hold: [2, 5] })).toMatchObject({ version: 1, held: [2, 5] });
    expect(await move({ move: "hold" })).toMatchObject({ version: 1, held: [] });
    expect(await move({ move: "draw", hold: [1, 3] })).toMatchObject({
      version: 2,
      phase: "betting",
      bet: 3,
      credits: 44,
      cards: cards("Kh Kd Ks 2s 2c"),
      result: { hand: "full-house", payout: 27 },
    });
    expect((await player.get("/poker", "form")).text).toContain('<option value="3" selected>');
  });

  it.each([
    ["Jh Js 2c 5d 9h", "jacks-or-better", 1],
    ["3h 3s 2c 2d 9h", "two-pair", 2],
    ["3h 3s 3c 2d 9h", "three-of-a-kind", 3],
    ["Ah 2s 3c 4d 5h", "straight", 4],
    ["Ah 2h 7h 4h 5h", "flush", 6],
    ["3h 3s 3c 2d 2h", "full-house", 9],
    ["3h 3s 3c 3d 2h", "four-of-a-kind", 25],
    ["6h 2h 3h 4h 5h", "straight-flush", 50],
    ["Ah Kh Qh Jh Th", "royal-flush", 250],
    ["Th Ts 2c 5d 9h", "nothing", 0],
  ])("pays %s as %s, %i times the bet", async (five, hand, pays) => {
    const { luck, move } = await sitDown();
    luck.deal(five);
    await move(DEAL);
    expect(await move(STAND)).toMatchObject({ credits: 15 + 5 * pays, result: { hand, payout: 5 * pays } });
  });

  it("refuses moves out of turn", async () => {
    const { move, refused } = await sitDown();
    await refused({ move: "draw" }, "nothing-to-draw", /Press Deal first/);
    await refused({ move: "hold", hold: 1 }, "nothing-to-hold", /Press Deal first/);
    await move(DEAL);
    await refused(DEAL, "hand-in-play", /then press Draw/);
    await move({ move: "draw" });
    await refused({ move: "draw" }, "nothing-to-draw", /Press Deal first/);
    await refused({ move: "hold", hold: 1 }, "nothing-to-hold", /Press Deal first/);
  });

  it("refuses bad fields", async () => {
    const { move, refused } = await sitDown();
    for (const bet of [0, 6, -1, 2.5, "two", "", [1, 2]])
      await refused({ move: "deal", bet }, "bad-bet", /1 to 5/);
    await refused({ move: "fold" }, "unknown-move", /deal, hold, draw/);
    await refused({ ...DEAL, v: "soon" }, "bad-version", /Reload/);
    await refused({ move: "new", machine: "toString" }, "unknown-machine", /classic/);
    await refused({ move: "initials", initials: "AB" }, "nothing-to-sign", /No high score/);
    await move(DEAL);
    await refused({ move: "draw", hold: [1, 6] }, "bad-hold", /no such card/);
  });

  it("refuses a bet above the balance, and keeps it chosen", async () => {
    const { luck, move, lose, refused } = await sitDown();
    await lose(3);
    luck.deal(JUNK);
    await move({ move: "deal", bet: 3 });
    await move(STAND);
    const response = await refused(
      { move: "deal", bet: 4 },
      "bet-too-high",
      /You have 2 credits.*smaller bet/,
    );
    if (style !== "json") expect(response.text).toContain('<option value="4" selected>');
    expect(await move({ move: "deal", bet: 2 })).toMatchObject({ credits: 0, phase: "holding" });
  });

  it("ends when the credits run out, and starts again with a bet that can be played", async () => {
    const { player, move, lose, refused } = await sitDown();
    await lose(4);
    expect(await player.view("/poker")).toMatchObject({ phase: "over", credits: 0, highScore: null });
    await refused({ move: "deal", bet: 1 }, "game-over", /New Game/);
    await refused({ move: "quit" }, "game-over", /New Game/);
    expect(await move({ move: "new" })).toMatchObject({ version: 9, phase: "betting", credits: 20, bet: 5 });
  });

  it.each([
    ["quit", { phase: "over", credits: 15 }],
    ["new", { phase: "betting", credits: 20 }],
  ])("asks before %s leaves a hand in play, and forfeits the bet", async (type, after) => {
    const { player, move, refused } = await sitDown();
    await move(DEAL);
    await refused({ move: type }, "confirm-forfeit", /forfeit your bet of 5/);
    expect(await move({ move: type, confirm: 1 })).toMatchObject({ ...after, cards: [], result: null });
    expect((await player.view("/poker/history")).hands).toMatchObject([{ called: "Forfeited", credits: 15 }]);
  });

  it("does not pay a win again when the bet changes afterwards", async () => {
    const { luck, move } = await sitDown();
    luck.deal("Ah Kh Qh Jh Th");
    await move({ move: "deal", bet: 1 });
    await move(STAND);
    expect(await move(DEAL)).toMatchObject({ credits: 264, result: null });
  });

  it("answers a stale move with the current table and no dialog", async () => {
    const { player, move } = await sitDown();
    const dealt = await move(DEAL);
    const response = await player.post("/poker", { ...DEAL, v: 0 }, style);
    expect(response.status).toBe(409);
    if (style === "json") expect(response.body).toMatchObject({ ...dealt, error: { code: "stale" } });
    else expect(response.text).toMatch(/class="note"(?!.*<dialog).*name="v" value="1"/s);
    expect(await player.view("/poker")).toEqual(dealt);
  });

  it("stores a high score unsigned, lets it be signed once, and does not block play", async () => {
    const { luck, player, move, refused } = await sitDown();
    luck.deal("3h 3s 3c 2d 9h");
    await player.play("/poker", DEAL, STAND);
    expect(await move({ move: "new" })).toMatchObject({ highScore: { credits: 30, isRecord: true } });
    expect((await player.view("/poker/scores")).scores).toMatchObject([{ initials: "---", credits: 30 }]);
    await move(DEAL);
    const response = await refused(
      { move: "initials", initials: "a<cd" },
      "bad-initials",
      /one to three letters/,
    );
    if (style !== "json") expect(response.text).toContain('value="a&lt;cd"');
    expect(await move({ move: "initials", initials: " жé " })).toMatchObject({ highScore: null });
    await refused({ move: "initials", initials: "ZZ" }, "nothing-to-sign", /No high score/);
    expect((await player.view("/poker/scores")).scores).toMatchObject([{ initials: "ЖÉ", credits: 30 }]);
  });
});

it.each(["hold[]=1&hold[]=3", "hold%5B0%5D=1&hold%5B1%5D=3"])(
  "reads %s as a list of holds",
  async (holds) => {
    const player = (await openSite()).visitor();
    await player.play("/poker", DEAL);
    await player.post("/poker", `v=1&move=hold&${holds}`, "form");
    expect(await player.view("/poker")).toMatchObject({ held: [1, 3] });
  },
);

it("says why a low pair pays nothing", async () => {
  const { luck, visitor } = await openSite();
  const player = visitor();
  luck.deal("7h 7s 2c 5d 9h");
  await player.play("/poker", DEAL, STAND);
  expect(textOf((await player.get("/poker", "form")).text)).toContain(
    "Pair of sevens: it takes jacks or better.",
  );
});

it("shows no card but the five on the table, and stores none either", async () => {
  const { luck, visitor, database } = await openSite();
  const player = visitor();
  luck.deal(JUNK);
  await player.play("/poker", DEAL);
  const { data } = await database.selectFrom("sessions").select("data").executeTakeFirstOrThrow();
  const replies = await Promise.all(Object.keys(STYLES).map((style) => player.get("/poker", style)));
  for (const text of [data, ...replies.map((reply) => reply.text)]) {
    expect(new Set(text.match(/(?<=["#])[2-9TJQKA][shdc]\b/g))).toEqual(new Set(cards(JUNK)));
  }
});
