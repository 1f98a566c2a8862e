import type { Played, Refusal } from "../game.ts";
import { type Random, takeShuffled } from "../random.ts";
import { counted } from "../words.ts";
import { HAND_SIZE } from "./cards.ts";
import { MACHINES, type MachineId, payout, winningHand } from "./machines.ts";
import type { PokerMove } from "./moves.ts";
import { type FinishedHand, freshGame, type PokerEvent, type PokerState, STARTING_CREDITS } from "./state.ts";

type Outcome = Played<PokerState, PokerEvent> | Refusal;

const GAME_OVER: Refusal = {
  code: "game-over",
  message: `This game is over. Choose New Game to start again with ${STARTING_CREDITS} credits.`,
};

export function play(state: PokerState, move: PokerMove, random: Random): Outcome {
  if (move.type === "initials") return sign(state, move.initials);
  if (move.type === "new") return startAgain(state, move.machine ?? state.machine, move.confirmed);
  if (move.type === "coach") return { state: markIfCoached({ ...state, coach: move.coach }), events: [] };
  if (state.phase === "over") return GAME_OVER;
  switch (move.type) {
    case "deal":
      return deal(state, move.bet, random);
    case "hold":
      return hold(state, move.held);
    case "hint":
      return hold({ ...state, isHinting: true, isCoached: true }, move.held);
    case "draw":
      return draw(state, move.held, random);
    case "quit":
      return quit(state, move.confirmed);
  }
}

function deal(state: PokerState, bet: number, random: Random): Outcome {
  if (state.phase === "holding") {
    return {
      code: "hand-in-play",
      message: "A hand is already in play. Hold the cards you want, then press Draw.",
    };
  }
  if (bet > state.credits) {
    const message = `You have ${counted(state.credits, "credit")}, so you can't bet ${bet}. Choose a smaller bet.`;
    return { code: "bet-too-high", field: "bet", message };
  }
  const dealt = takeShuffled(MACHINES[state.machine].deck, HAND_SIZE, random);
  const hand = { bet, dealt, held: [], drawn: [], signedAs: null, handsDealt: state.handsDealt + 1 };
  return {
    state: markIfCoached({ ...state, ...hand, phase: "holding", credits: state.credits - bet }),
    events: [],
  };
}

/** A coach that speaks unasked counts as soon as it has a hand to look at. */
function markIfCoached(state: PokerState): PokerState {
  const isWatching = state.phase === "holding" && (state.coach === "verdict" || state.coach === "warn");
  return isWatching ? { ...state, isCoached: true } : state;
}

function hold(state: PokerState, held: readonly number[]): Outcome {
  if (state.phase !== "holding") {
    return {
      code: "nothing-to-hold",
      message: "There is no hand in play to hold cards from. Press Deal first.",
    };
  }
  return { state: { ...state, held }, events: [] };
}

function draw(state: PokerState, held: readonly number[], random: Random): Outcome {
  if (state.phase !== "holding") {
    return { code: "nothing-to-draw", message: "There is no hand in play to draw to. Press Deal first." };
  }
  const undealt = MACHINES[state.machine].deck.filter((card) => !state.dealt.includes(card));
  const replacements = takeShuffled(undealt, HAND_SIZE - held.length, random);
  let replaced = 0;
  const drawn = state.dealt.map((card, index) =>
    held.includes(index + 1) ? card : replacements[replaced++],
  );

  const result = resultOf({ ...state, drawn });
  const credits = state.credits + result.payout;
  const phase = credits > 0 ? "betting" : "over";
  const next: PokerState = {
    ...state,
    phase,
    credits,
    peak: Math.max(state.peak, credits),
    held,
    drawn,
    isHinting: false,
  };
  return { state: next, events: [handFinished(next, result), ...(phase === "over" ? scored(next) : [])] };
}

export function resultOf({ machine, drawn, bet }: PokerState): Pick<FinishedHand, "hand" | "payout"> {
  const hand = winningHand(MACHINES[machine], drawn);
  return hand ? { hand, payout: payout(MACHINES[machine], hand, bet) } : { hand: "nothing", payout: 0 };
}

function quit(state: PokerState, confirmed: boolean): Outcome {
  if (state.phase === "holding" && !confirmed) return askToForfeit(state, "Forfeit and quit");
  return { state: { ...state, phase: "over", isHinting: false }, events: leave(state) };
}

function startAgain(state: PokerState, machine: MachineId, confirmed: boolean): Outcome {
  if (state.phase === "holding" && !confirmed) return askToForfeit(state, "Forfeit and start again");
  const { bet, handsDealt, unsigned, coach } = state;
  return { state: { ...freshGame(machine), bet, handsDealt, unsigned, coach }, events: leave(state) };
}

function askToForfeit(state: PokerState, confirm: string): Refusal {
  const message = `A hand is in play. Draw to finish it, or leave now and forfeit your bet of ${state.bet}.`;
  return { code: "confirm-forfeit", message, confirm };
}

function leave(state: PokerState): PokerEvent[] {
  if (state.phase === "over") return [];
  const forfeited = state.phase === "holding" ? [handFinished(state, { hand: "nothing", payout: 0 })] : [];
  return [...forfeited, ...scored(state)];
}

function sign(state: PokerState, initials: string): Outcome {
  if (!state.unsigned) {
    const message =
      "No high score is waiting for initials. End a game with a peak in the top ten to earn one.";
    return { code: "nothing-to-sign", message };
  }
  return {
    state: { ...state, unsigned: null, signedAs: initials },
    events: [{ type: "signed", id: state.unsigned.id, initials }],
  };
}

function handFinished(state: PokerState, result: Pick<FinishedHand, "hand" | "payout">): PokerEvent {
  const { handsDealt: number, machine, bet, dealt, held, drawn, credits } = state;
  return { type: "hand-finished", hand: { number, machine, bet, dealt, held, drawn, credits, ...result } };
}

function scored({ machine, peak, isCoached }: PokerState): PokerEvent[] {
  return peak > STARTING_CREDITS ? [{ type: "scored", machine, peak, isCoached }] : [];
}
