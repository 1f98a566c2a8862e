// The baseline: express, express-session and eta with their defaults, a toy move and a 2 KB fragment.
// It is run with PORT and DATA_DIR (a scratch folder) set.
import { randomInt } from "node:crypto";
import { writeFileSync } from "node:fs";
import { Eta } from "eta";
import express, { type Request, type Response } from "express";
import session from "express-session";

writeFileSync(
  `${process.env.DATA_DIR}/table.eta`,
  `<form id="table" method="post" action="/poker" hx-post="/poker" hx-swap="outerHTML">
<input type="hidden" name="v" value="<%= it.v %>"><p class="credits">Credits: <strong><%= it.credits %></strong></p><ul class="hand">
<% it.hand.forEach((card, i) => { %><li class="card suit-<%= card & 3 %>"><input type="checkbox" id="hold-<%= i %>" name="hold" value="<%= i + 1 %>">
<label for="hold-<%= i %>"><span class="hidden">Hold card <%= card %></span><span class="rank" aria-hidden="true"><%= card >> 2 %></span>
<svg class="suit" aria-hidden="true" viewBox="0 0 16 16"><use href="/cards.svg#suit-<%= card & 3 %>"></use></svg></label></li><% }) %>
</ul><button id="draw" name="move" value="draw">Draw</button></form>`,
);
const eta = new Eta({ views: process.env.DATA_DIR });

function move(req: Request, res: Response): void {
  const game = req.session as { v?: number; deck?: number[] };
  game.v = (game.v ?? 0) + 1;
  const deck = Array.from({ length: 52 }, (_, i) => i);
  for (let i = 0; i < 10; i++) {
    const j = randomInt(i, 52);
    [deck[i], deck[j]] = [deck[j], deck[i]];
  }
  game.deck = deck;
  res.send(eta.render("table", { v: game.v, credits: 20, hand: deck.slice(0, 5) }));
}

express()
  .get("/healthz", (_, res) => res.end())
  .use(express.urlencoded(), session({ secret: "baseline", resave: true, saveUninitialized: true }))
  .post("/poker", move)
  .listen(Number(process.env.PORT), "127.0.0.1", () => {
    console.log(JSON.stringify({ url: `http://127.0.0.1:${process.env.PORT}` }));
  });
