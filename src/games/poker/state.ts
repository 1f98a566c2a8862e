import type { Card } from "./cards.ts";
import type { Hand } from "./hands.ts";
import type { MachineId } from "./machines.ts";

export const STARTING_CREDITS = 20;

/** How many places a machine's high scores have. */
export const HIGH_SCORE_PLACES = 10;

/** The coach says nothing; hints when asked; judges each draw afterwards; or warns before a costly one. */
export const COACH_MODES = ["off", "hint", "verdict", "warn"] as const;

export type CoachMode = (typeof COACH_MODES)[number];

/** A row in the high scores that waits for this player's initials. */
export interface HighScore {
  readonly id: string;
  readonly credits: number;
  readonly place: number;
  /** Whether the latest move earned it. */
  readonly isNew: boolean;
}

/** There is no deck here: cards are picked as they are turned up, so there are none to leak. */
export interface PokerState {
  readonly machine: MachineId;
  readonly phase: "betting" | "holding" | "over";
  readonly credits: number;
  /** The highest balance of this game, which is its score. */
  readonly peak: number;
  readonly bet: number;
  /** Hands dealt to this player in all their games. */
  readonly handsDealt: number;
  /** The five cards of the deal, or none before a game's first. */
  readonly dealt: readonly Card[];
  /** Positions, counting from 1. */
  readonly held: readonly number[];
  /** The five cards after the draw, or none until then. */
  readonly drawn: readonly Card[];
  readonly unsigned: HighScore | null;
  /** The initials just given, until the next hand or game. */
  readonly signedAs: string | null;
  readonly coach: CoachMode;
  /** Whether a hint was asked for on this hand, and whether the coach has had a say in this game. */
  readonly isHinting: boolean;
  readonly isCoached: boolean;
}

export interface FinishedHand {
  readonly number: number;
  readonly machine: MachineId;
  readonly bet: number;
  readonly dealt: readonly Card[];
  readonly held: readonly number[];
  /** Empty when the hand was forfeited. */
  readonly drawn: readonly Card[];
  readonly hand: Hand | "nothing";
  readonly payout: number;
  /** The balance afterwards. */
  readonly credits: number;
}

export type PokerEvent =
  | { readonly type: "hand-finished"; readonly hand: FinishedHand }
  /** A game ended that had risen above its starting credits. */
  | {
      readonly type: "scored";
      readonly machine: MachineId;
      readonly peak: number;
      readonly isCoached: boolean;
    }
  | { readonly type: "signed"; readonly id: string; readonly initials: string };

export function freshGame(machine: MachineId): PokerState {
  return {
    machine,
    phase: "betting",
    credits: STARTING_CREDITS,
    peak: STARTING_CREDITS,
    bet: 1,
    handsDealt: 0,
    dealt: [],
    held: [],
    drawn: [],
    unsigned: null,
    signedAs: null,
    coach: "off",
    isHinting: false,
    isCoached: false,
  };
}
