import { randomUUID } from "node:crypto";
import type { Variant } from "../../games/yahtzee/rule-sets.ts";
import type { FinishedGame } from "../../games/yahtzee/state.ts";
import { historyLog } from "../../storage/history.ts";
import type { Write } from "../../storage/schema.ts";
import { addScore, dayOf } from "../../storage/scores.ts";

export type DatedGame = FinishedGame & { readonly date: string };

export const gameHistory = historyLog<DatedGame>("yahtzee", 200);

export function boardOf({ rules, turns }: Variant): string {
  return `yahtzee/${rules}/${turns}`;
}

/** A finished game's rows: a score for each person, and the game in the visitor's own history. */
export function recordGame(sessionId: string, game: FinishedGame): Write[] {
  const entry = { board: boardOf(game), coached: game.isCoached, sessionId };
  return [
    ...game.players
      .filter(({ kind }) => kind === "human")
      .map(({ name, total }) => addScore({ ...entry, id: randomUUID(), name, points: total })),
    gameHistory.add(sessionId, { ...game, date: dayOf(Date.now()) }),
  ];
}
