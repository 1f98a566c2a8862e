import { counted } from "../words.ts";
import { callHand, leastPaying } from "./calls.ts";
import type { Card } from "./cards.ts";
import { HANDS, type Hand, scoringCards } from "./hands.ts";
import {
  BETS,
  MACHINE_IDS,
  MACHINES,
  type Machine,
  type MachineId,
  payout,
  winningHand,
} from "./machines.ts";
import { resultOf } from "./play.ts";
import type { CoachMode, FinishedHand, PokerState } from "./state.ts";

export interface PokerView {
  readonly phase: PokerState["phase"];
  readonly machine: MachineId;
  readonly machineName: string;
  readonly credits: number;
  readonly peak: number;
  readonly bet: number;
  readonly handsDealt: number;
  readonly cards: readonly Card[];
  readonly held: readonly number[];
  /** The positions that were held through the draw. */
  readonly kept: readonly number[];
  /** The positions of the cards that make a paying hand, after the deal or the draw. */
  readonly scoring: readonly number[];
  /** The paying hand that the cards on the table make. */
  readonly made: Hand | null;
  readonly result: Pick<FinishedHand, "hand" | "payout"> | null;
  /** What has happened, and what to do next. */
  readonly message: string;
  readonly advice: string;
  readonly payTable: readonly { hand: Hand; name: string; payouts: number[] }[];
  readonly wildCards: readonly Card[];
  readonly signedAs: string | null;
  readonly coach: CoachMode;
  readonly isCoached: boolean;
  /** The high score that waits for initials. */
  readonly highScore: { credits: number; place: number; isNew: boolean; isRecord: boolean } | null;
}

const PAY_TABLES = Object.fromEntries(MACHINE_IDS.map((id) => [id, payTableOf(MACHINES[id])]));

function payTableOf(machine: Machine): PokerView["payTable"] {
  return machine.hands.map((hand) => ({
    hand,
    name: HANDS[hand].name,
    payouts: BETS.map((bet) => payout(machine, hand, bet)),
  }));
}

export function view(state: PokerState): PokerView {
  const { phase, credits, peak, bet, handsDealt, unsigned } = state;
  const machine = MACHINES[state.machine];
  const isDrawn = state.drawn.length > 0;
  const cards = isDrawn ? state.drawn : phase === "holding" ? state.dealt : [];
  const made = cards.length > 0 ? (winningHand(machine, cards) ?? null) : null;
  const result = isDrawn ? resultOf(state) : null;
  return {
    phase,
    machine: state.machine,
    machineName: machine.name,
    credits,
    peak,
    bet,
    handsDealt,
    cards,
    held: phase === "holding" ? state.held : [],
    kept: isDrawn ? state.held : [],
    scoring: made ? scoringCards(cards, machine.wildCards, made).map((card) => cards.indexOf(card) + 1) : [],
    made,
    result,
    message: result ? describeResult(machine, cards, result.payout) : describeTable(state, made),
    advice: advise(state),
    payTable: PAY_TABLES[state.machine],
    wildCards: machine.wildCards,
    signedAs: state.signedAs,
    coach: state.coach,
    isCoached: state.isCoached,
    highScore: unsigned && {
      credits: unsigned.credits,
      place: unsigned.place,
      isNew: unsigned.isNew,
      isRecord: unsigned.place === 1,
    },
  };
}

function describeResult(machine: Machine, cards: readonly Card[], won: number): string {
  const called = callHand(machine, cards);
  return won > 0
    ? `${called} wins ${counted(won, "credit")}!`
    : `${called}: it takes ${leastPaying(machine)}.`;
}

function describeTable(state: PokerState, made: Hand | null): string {
  if (state.phase === "holding")
    return `${callHand(MACHINES[state.machine], state.dealt)}${made ? " on the deal." : ", so no win yet."}`;
  if (state.phase === "betting") return "Take a seat.";
  return state.dealt.length > 0 ? `You forfeited your bet of ${state.bet}.` : "You left the table.";
}

function advise({ phase, credits, peak }: PokerState): string {
  if (phase === "holding") return "Pick the cards to hold, then Draw.";
  if (phase === "betting") return "Choose your bet, then Deal.";
  return `${credits === 0 ? "Out of credits" : "Game over"}. Your peak was ${peak}.`;
}
