import { TICKS_A_SECOND } from "./physics/world.ts";

/** The server's own measure of how long a real-time run has been unpaused, in milliseconds. */
export interface Clock {
  readonly banked: number;
  /** When it last started, or null while it is paused. */
  readonly since: number | null;
}

/** Allowances for a slow link and for two clocks that differ a little. */
const MOST_AHEAD_MS = 1000;
const MOST_BEHIND_MS = 4000;
const CLOCK_ERROR = 0.02;

/** Pausing and continuing each cost a trip to the server, during which the game stands still. */
const FORGIVEN_AT_PAUSE_MS = 1000;

function playedMs(tick: number): number {
  return (tick * 1000) / TICKS_A_SECOND;
}

function elapsedMs({ banked, since }: Clock, now: number): number {
  return banked + (since === null ? 0 : Math.max(0, now - since));
}

export function isAhead(clock: Clock, tick: number, now: number): boolean {
  return playedMs(tick) * (1 - CLOCK_ERROR) > elapsedMs(clock, now) + MOST_AHEAD_MS;
}

export function isFarBehind(clock: Clock, tick: number, now: number): boolean {
  return playedMs(tick) * (1 + CLOCK_ERROR) < elapsedMs(clock, now) - MOST_BEHIND_MS;
}

export function stopped(clock: Clock, tick: number, now: number): Clock {
  const elapsed = elapsedMs(clock, now);
  return { banked: Math.min(elapsed, Math.max(playedMs(tick), elapsed - FORGIVEN_AT_PAUSE_MS)), since: null };
}
