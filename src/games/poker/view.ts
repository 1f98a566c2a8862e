import { counted } from "../words.ts";
import { type Card, rankPlural } from "./cards.ts";
import { HANDS, type Hand, scoringCards, shapeOf } from "./hands.ts";
import { BETS, MACHINES, type MachineId, payout, winningLine } from "./machines.ts";
import { resultOf } from "./play.ts";
import type { FinishedHand, PokerState } from "./state.ts";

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
  /** The high score that waits for initials. */
  readonly highScore: { credits: number; place: number; isNew: boolean; isRecord: boolean } | null;
}

export function view(state: PokerState): PokerView {
  const { phase, credits, peak, bet, handsDealt, unsigned } = state;
  const machine = MACHINES[state.machine];
  const isDrawn = state.drawn.length > 0;
  const cards = isDrawn ? state.drawn : phase === "holding" ? state.dealt : [];
  const made = cards.length > 0 ? (winningLine(machine, cards)?.hand ?? null) : null;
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
    scoring: made ? scoringCards(cards, made).map((card) => cards.indexOf(card) + 1) : [],
    made,
    result,
    message: result ? describeResult(cards, made, result.payout) : describeTable(state, made),
    advice: advise(state),
    payTable: machine.payTable.map((line) => ({
      hand: line.hand,
      name: HANDS[line.hand].name,
      payouts: BETS.map((each) => payout(line, each)),
    })),
    highScore: unsigned && {
      credits: unsigned.credits,
      place: unsigned.place,
      isNew: unsigned.isNew,
      isRecord: unsigned.place === 1,
    },
  };
}

/** A hand as a player would call it: "Two pair", "Pair of queens". */
export function callHand(cards: readonly Card[], made: Hand | null): string {
  if (made && made !== "jacks-or-better") return HANDS[made].name;
  const { counts, ranks } = shapeOf(cards);
  return counts[0] === 2 ? `Pair of ${rankPlural(ranks[0])}` : "No pair";
}

function describeResult(cards: readonly Card[], made: Hand | null, won: number): string {
  const called = callHand(cards, made);
  return made ? `${called} wins ${counted(won, "credit")}!` : `${called}: it takes jacks or better.`;
}

function describeTable(state: PokerState, made: Hand | null): string {
  if (state.phase === "holding")
    return `${callHand(state.dealt, made)}${made ? " on the deal." : ", so no win yet."}`;
  if (state.phase === "betting") return "Take a seat.";
  return state.dealt.length > 0 ? `You forfeited your bet of ${state.bet}.` : "You left the table.";
}

function advise({ phase, credits, peak }: PokerState): string {
  if (phase === "holding") return "Pick the cards to hold, then Draw.";
  if (phase === "betting") return "Choose your bet, then Deal.";
  return `${credits === 0 ? "Out of credits" : "Game over"}. Your peak was ${peak}.`;
}
