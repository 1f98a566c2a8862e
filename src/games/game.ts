import type { Fields } from "./fields.ts";
import type { Random } from "./random.ts";

/** Why a move can't be made, and how to go on, in words for the player. */
export interface Refusal {
  readonly code: string;
  readonly message: string;
  /** The form field at fault. */
  readonly field?: string;
  /** Set when the move only needs `confirm=1`: the words for the button that insists. */
  readonly confirm?: string;
}

export interface Played<State, Event> {
  readonly state: State;
  /** What the move brought about that matters beyond the table, such as a finished game. */
  readonly events: readonly Event[];
}

export interface AnyMove {
  readonly type: string;
}

/** The rules of one game. States, moves and views are plain JSON, and nothing is ever mutated. */
export interface Game<State, Move extends AnyMove, Event, View> {
  /** The version of the shape of `State`, stored beside it. */
  readonly format: number;
  readonly first: State;
  /** The kind of move that does no more when sent twice. It leaves the table's version alone. */
  readonly repeatable: Move["type"];
  parse(fields: Fields): Move | Refusal;
  play(state: State, move: Move, random: Random): Played<State, Event> | Refusal;
  /** Everything that a player may see, and nothing else. */
  view(state: State): View;
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === "object" && value !== null && "code" in value && "message" in value;
}
