import { counted } from "../../games/words.ts";
import { sumOf } from "../../games/yahtzee/dice.ts";
import type { Variant } from "../../games/yahtzee/rule-sets.ts";
import { type Chart, lineChart } from "../chart.ts";
import { boardOf, type DatedGame } from "./records.ts";

interface Summary extends Variant {
  readonly played: number;
  readonly best: number;
  readonly average: number;
  readonly chart: Chart;
}

/** Scores are comparable only within a length and rule set, so each gets its own summary, latest first. */
export function ownGamesView(games: readonly DatedGame[]): { summaries: Summary[]; games: DatedGame[] } {
  const newestFirst = games.toReversed();
  const boards = [...new Set(newestFirst.map(boardOf))];
  return {
    summaries: boards.map((board) => summarise(games.filter((game) => boardOf(game) === board))),
    games: newestFirst,
  };
}

function summarise(games: readonly DatedGame[]): Summary {
  const [{ rules, turns, date }] = games;
  const totals = games.flatMap(({ players }) =>
    players.filter(({ kind }) => kind === "human").map(({ total }) => total),
  );
  const chart = lineChart({
    series: [{ name: "Each score made at this screen", values: totals }],
    summary: `${counted(totals.length, "score")}, from ${totals[0]} at first to ${totals.at(-1)} most recently.`,
    from: date,
    to: games[games.length - 1].date,
  });
  return {
    rules,
    turns,
    chart,
    played: games.length,
    best: Math.max(...totals),
    average: sumOf(totals) / totals.length,
  };
}
