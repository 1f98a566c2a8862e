import { randomUUID } from "node:crypto";
import type { Played } from "../../games/game.ts";
import type { MachineId } from "../../games/poker/machines.ts";
import {
  type FinishedHand,
  HIGH_SCORE_PLACES,
  type PokerEvent,
  type PokerState,
} from "../../games/poker/state.ts";
import { historyLog } from "../../storage/history.ts";
import type { Database, Write } from "../../storage/schema.ts";
import { addScore, placeFor, signScore, UNSIGNED } from "../../storage/scores.ts";
import type { Settled } from "../table.ts";

/** More than the history page shows, because progress and drills learn from them too. */
export const handHistory = historyLog<FinishedHand>("poker", 500);

export function boardOf(machine: MachineId): string {
  return `poker/${machine}`;
}

/** Turns a move's events into rows, and hands a top-ten score to the player to sign. */
export async function record(
  database: Database,
  sessionId: string,
  { state, events }: Played<PokerState, PokerEvent>,
): Promise<Settled<PokerState>> {
  const writes: Write[] = [];
  if (events.length === 0 && !state.unsigned) return { state, writes };
  let unsigned = state.unsigned && { ...state.unsigned, isNew: false };
  for (const event of events) {
    if (event.type === "hand-finished") writes.push(handHistory.add(sessionId, event.hand));
    if (event.type === "signed") writes.push(signScore(event.id, event.initials));
    if (event.type === "scored") {
      const score = {
        id: randomUUID(),
        board: boardOf(event.machine),
        points: event.peak,
        coached: event.isCoached,
      };
      const place = await placeFor(database, score, HIGH_SCORE_PLACES);
      if (place === undefined) continue;
      writes.push(addScore({ ...score, name: UNSIGNED, sessionId }));
      unsigned = { id: score.id, credits: event.peak, place, isNew: true };
    }
  }
  return { state: { ...state, unsigned }, writes };
}
