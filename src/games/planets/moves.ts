import { type Fields, isBlank, parseMoveType, readChoice, readFlag, readWholeNumber } from "../fields.ts";
import { isRefusal, type Refusal } from "../game.ts";
import { parseName } from "../names.ts";
import { parseStretches, type Stretch } from "./inputs.ts";
import { type Options, parseOptions } from "./options.ts";
import { MODES, type Mode } from "./state.ts";
import { ACTIONS, type Action } from "./turns.ts";

export interface Batch {
  readonly type: "inputs";
  readonly from: number;
  readonly inputs: readonly Stretch[];
  readonly thenPause: boolean;
}

export type PlanetsMove = (
  | { readonly type: "start"; readonly mode: Mode; readonly options: Partial<Options> }
  | { readonly type: "options"; readonly options: Partial<Options> }
  | { readonly type: "step"; readonly action: Action }
  | { readonly type: "name"; readonly name: string }
  | { readonly type: "pause" | "resume" | "restart" | "quit" }
  | Batch
) & {
  /** The time of the move in milliseconds. The server sets it; it is never read from a request. */
  readonly at?: number;
};

const TYPES = ["start", "step", "inputs", "pause", "resume", "restart", "quit", "name", "options"] as const;

export function parseMove(fields: Fields): PlanetsMove | Refusal {
  const type = parseMoveType(fields.move, TYPES);
  switch (type) {
    case "start":
    case "options": {
      const options = parseOptions(fields);
      if (isRefusal(options)) return options;
      if (type === "options") return { type, options };
      const mode = isBlank(fields.mode) ? "live" : readChoice(fields.mode, MODES);
      const message = `There is no such mode. Choose one of: ${MODES.join(", ")}.`;
      return mode ? { type, mode, options } : { code: "bad-mode", field: "mode", message };
    }
    case "step": {
      const action = readChoice(fields.action, ACTIONS);
      const message = `There is no such action. Choose one of: ${ACTIONS.join(", ")}.`;
      return action ? { type, action } : { code: "bad-action", field: "action", message };
    }
    case "inputs":
      return parseBatch(fields);
    case "name": {
      const name = parseName(fields.name, "name");
      return isRefusal(name) ? name : { type, name };
    }
    default:
      return isRefusal(type) ? type : { type };
  }
}

function parseBatch(fields: Fields): Batch | Refusal {
  const from = readWholeNumber(fields.from);
  if (from === undefined)
    return { code: "bad-inputs", field: "from", message: "Say from which tick the inputs run." };
  const inputs = parseStretches(fields.inputs);
  return isRefusal(inputs) ? inputs : { type: "inputs", from, inputs, thenPause: readFlag(fields.pause) };
}
