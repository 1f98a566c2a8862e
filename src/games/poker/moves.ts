import {
  type Fields,
  isBlank,
  parseHolds,
  parseMoveType,
  readChoice,
  readFlag,
  readWholeNumber,
} from "../fields.ts";
import { isRefusal, type Refusal } from "../game.ts";
import { parseInitials } from "../names.ts";
import { BETS, MACHINE_IDS, type MachineId } from "./machines.ts";
import { COACH_MODES, type CoachMode } from "./state.ts";

export type PokerMove =
  | { readonly type: "deal"; readonly bet: number }
  | { readonly type: "hold" | "draw" | "hint"; readonly held: readonly number[]; readonly confirmed: boolean }
  | { readonly type: "coach"; readonly coach: CoachMode }
  | { readonly type: "new"; readonly machine?: MachineId; readonly confirmed: boolean }
  | { readonly type: "quit"; readonly confirmed: boolean }
  | { readonly type: "initials"; readonly initials: string };

export function parseMove(fields: Fields): PokerMove | Refusal {
  const type = parseMoveType(fields.move, [
    "deal",
    "hold",
    "draw",
    "new",
    "quit",
    "initials",
    "coach",
    "hint",
  ]);
  const confirmed = readFlag(fields.confirm);
  switch (type) {
    case "deal": {
      const bet = parseBet(fields.bet);
      return isRefusal(bet) ? bet : { type, bet };
    }
    case "hold":
    case "hint":
    case "draw": {
      const held = parseHolds(fields.hold, "card");
      return isRefusal(held) ? held : { type, held, confirmed };
    }
    case "coach": {
      const coach = readChoice(fields.coach, COACH_MODES);
      const message = `Set the coach to one of: ${COACH_MODES.join(", ")}.`;
      return coach ? { type, coach } : { code: "bad-coach", field: "coach", message };
    }
    case "new": {
      const machine = isBlank(fields.machine) ? undefined : parseMachine(fields.machine);
      return isRefusal(machine) ? machine : { type, machine, confirmed };
    }
    case "quit":
      return { type, confirmed };
    case "initials": {
      const initials = parseInitials(fields.initials);
      return isRefusal(initials) ? initials : { type, initials };
    }
    default:
      return type;
  }
}

export function parseBet(value: unknown): number | Refusal {
  const bet = readWholeNumber(value);
  if (bet !== undefined && BETS.includes(bet)) return bet;
  return {
    code: "bad-bet",
    field: "bet",
    message: "A bet is a whole number of credits. Choose one from 1 to 5.",
  };
}

export function parseMachine(value: unknown): MachineId | Refusal {
  const message = `There is no such machine. Choose one of: ${MACHINE_IDS.join(", ")}.`;
  return readChoice(value, MACHINE_IDS) ?? { code: "unknown-machine", field: "machine", message };
}
