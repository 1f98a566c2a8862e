import { randomUUID } from "node:crypto";
import { isRefusal, type Played, type Refusal } from "../../games/game.ts";
import type { Difficulty } from "../../games/planets/physics/difficulty.ts";
import type { Mode, PlanetsEvent, PlanetsState } from "../../games/planets/state.ts";
import type { Database } from "../../storage/schema.ts";
import { addScore, placeFor, signScore, UNSIGNED } from "../../storage/scores.ts";
import type { Settled } from "../table.ts";
import type { Rooms } from "./rooms.ts";

export const LEADERBOARD_PLACES = 10;

const NAMELESS_KEPT = 10;

export function boardOf(mode: Mode, difficulty: Difficulty): string {
  return `planets/${mode}/${difficulty}`;
}

/** Does what a move's event asks for. A move has at most one. */
export async function record(
  { database, rooms }: { database: Database; rooms: Rooms },
  sessionId: string,
  { state, events }: Played<PlanetsState, PlanetsEvent>,
): Promise<Settled<PlanetsState> | Refusal> {
  const event = events.at(0);
  if (!event) return { state, writes: [] };
  if (event.type === "named") return { state, writes: event.ids.map((id) => signScore(id, event.name)) };
  if (event.type === "room-needed") {
    const room = await rooms.open(state.room);
    return isRefusal(room) ? room : { state: { ...state, room }, writes: [] };
  }
  const score = { id: randomUUID(), board: boardOf(event.mode, event.difficulty), points: event.score };
  const place = (await placeFor(database, score, LEADERBOARD_PLACES)) ?? null;
  const nameless = state.name ? [] : [...state.nameless, score.id].slice(-NAMELESS_KEPT);
  return {
    state: { ...state, nameless, entry: { id: score.id, place, isNamed: false } },
    writes: [addScore({ ...score, name: state.name || UNSIGNED, coached: false, sessionId })],
  };
}
