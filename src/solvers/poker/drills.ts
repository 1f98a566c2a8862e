import { type Fields, POSITIONS, parseHolds, parseMoveType } from "../../games/fields.ts";
import { type Game, isRefusal, type Played, type Refusal } from "../../games/game.ts";
import type { Card } from "../../games/poker/cards.ts";
import { DEFAULT_MACHINE, MACHINES, MAX_BET, type MachineId } from "../../games/poker/machines.ts";
import type { Random } from "../../games/random.ts";
import { analystFor, heldOf, holdOf } from "./analysis.ts";
import { hint, judge, verdict } from "./coach.ts";
import { type Drill, leakDrill, trapDrill } from "./drill-hands.ts";
import type { Leak } from "./progress.ts";

/* Drills are a game of their own, with no credits at stake, whose rules need the solver. */

export interface DrillState {
  readonly phase: "ready" | "asking" | "answered";
  readonly drill: Drill | null;
  readonly reason: "trap" | "leak" | "again";
  readonly held: readonly number[];
  readonly answered: number;
  readonly right: number;
  /** The hands that were missed, and the count of answers at which each comes back. */
  readonly owed: readonly { readonly drill: Drill; readonly due: number }[];
}

/** Where the player sits at the real table, and what has cost them there. The web layer fills it in. */
export interface Needs {
  readonly machine: MachineId;
  readonly bet: number;
  readonly leaks: readonly Leak[];
}

export type DrillMove =
  | { readonly type: "next"; readonly needs?: Needs }
  | { readonly type: "hold" | "check"; readonly held: readonly number[] };

export interface DrillView extends Pick<DrillState, "phase" | "held" | "answered" | "right"> {
  readonly machine: MachineId | null;
  readonly bet: number | null;
  readonly cards: readonly Card[];
  readonly wildCards: readonly Card[];
  /** The positions of the best hold, once the answer is in. */
  readonly advised: readonly number[];
  readonly isRight: boolean | null;
  readonly owed: number;
  readonly message: string;
  readonly advice: string;
}

const RETURNS_AFTER = 2;
const NO_NEEDS: Needs = { machine: DEFAULT_MACHINE, bet: MAX_BET, leaks: [] };

const PROMPTS = {
  trap: "The tempting hold may not be the best.",
  leak: "Hands like this one have cost you at the table.",
  again: "You missed this one before.",
};

function parse(fields: Fields): DrillMove | Refusal {
  const type = parseMoveType(fields.move, ["next", "hold", "check"]);
  if (isRefusal(type)) return type;
  if (type === "next") return { type };
  const held = parseHolds(fields.hold, "card");
  return isRefusal(held) ? held : { type, held };
}

function play(state: DrillState, move: DrillMove, random: Random): Played<DrillState, never> | Refusal {
  const { phase, drill } = state;
  if (move.type === "next") {
    if (phase === "asking")
      return { code: "drill-in-play", message: "Answer this hand first: pick your hold, then Check." };
    return {
      state: { ...state, ...pose(state, move.needs ?? NO_NEEDS, random), phase: "asking", held: [] },
      events: [],
    };
  }
  if (phase !== "asking" || !drill)
    return { code: "no-drill", message: "There is no hand to answer. Press Next hand." };
  if (move.type === "hold") return { state: { ...state, held: move.held }, events: [] };

  const isRight = judge(analystFor(drill.machine, drill.bet), drill.cards, holdOf(move.held)).loss === 0;
  const answered = state.answered + 1;
  const owed = isRight ? state.owed : [...state.owed, { drill, due: answered + RETURNS_AFTER }];
  return {
    state: {
      ...state,
      phase: "answered",
      held: move.held,
      answered,
      right: state.right + Number(isRight),
      owed,
    },
    events: [],
  };
}

/** A missed hand comes back when it is due, so only a few are ever owed. */
function pose(
  { owed, answered }: DrillState,
  needs: Needs,
  random: Random,
): Pick<DrillState, "drill" | "reason" | "owed"> {
  const [oldest, ...rest] = owed;
  if (oldest && oldest.due <= answered) return { drill: oldest.drill, reason: "again", owed: rest };
  if (needs.leaks.length > 0 && answered % 2 === 0)
    return { drill: leakDrill(needs.leaks, random), reason: "leak", owed };
  return { drill: trapDrill(needs.machine, needs.bet, random), reason: "trap", owed };
}

function view({ phase, drill, reason, held, answered, right, owed }: DrillState): DrillView {
  const tally = { phase, held, answered, right, owed: owed.length, advised: [], isRight: null };
  if (!drill) {
    const words = {
      message: "Practise with no credits at stake.",
      advice: "Tricky hands, and the kinds that have cost you most.",
    };
    return { ...tally, ...words, machine: null, bet: null, cards: [], wildCards: [] };
  }
  const { machine, bet, cards } = drill;
  const table = { ...tally, ...drill, wildCards: MACHINES[machine].wildCards };
  if (phase === "asking") return { ...table, message: "What would you hold?", advice: PROMPTS[reason] };

  const analyst = analystFor(machine, bet);
  const { best, loss } = judge(analyst, cards, holdOf(held));
  const advice = loss === 0 ? hint(analyst, cards, bet).words : verdict(analyst, cards, bet, holdOf(held));
  return {
    ...table,
    advised: heldOf(POSITIONS, best),
    isRight: loss === 0,
    message: loss === 0 ? "Right!" : "Not quite.",
    advice,
  };
}

export const drills: Game<DrillState, DrillMove, never, DrillView> = {
  format: 1,
  first: { phase: "ready", drill: null, reason: "trap", held: [], answered: 0, right: 0, owed: [] },
  repeatable: "hold",
  parse,
  play,
  view,
};
