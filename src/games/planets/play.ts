import type { Played, Refusal } from "../game.ts";
import type { Random } from "../random.ts";
import { isAhead, isFarBehind, stopped } from "./clock.ts";
import { replay, ticksIn } from "./inputs.ts";
import type { Batch, PlanetsMove } from "./moves.ts";
import { newWorld } from "./physics/step.ts";
import { scoreOf } from "./physics/world.ts";
import { isForTwo, type Mode, type PlanetsEvent, type PlanetsState, type Run } from "./state.ts";
import { takeTurn } from "./turns.ts";

type Outcome = Played<PlanetsState, PlanetsEvent> | Refusal;

const REFUSALS = {
  menu: { code: "no-run", message: "No run has started. Choose a game from the menu." },
  paused: { code: "paused", message: "The run is paused. Choose Continue first." },
  over: { code: "run-over", message: "This run is over. Choose Try again, or exit to the menu." },
  playing: { code: "not-paused", message: "The run is not paused, so play on." },
  inPlay: { code: "run-in-play", message: "A run is in play. Restart it, or exit to the menu first." },
  notTurns: {
    code: "wrong-mode",
    message: "This run is in real time. To play by steps, start one turn by turn.",
  },
  notLive: { code: "wrong-mode", message: "This run is turn by turn. Move with Left, Right, Wait and Jump." },
  gap: {
    code: "inputs-missing",
    field: "from",
    message: "Earlier inputs are missing. Send them from the run's tick.",
  },
  ahead: {
    code: "inputs-ahead",
    field: "inputs",
    message: "Those inputs run ahead of the clock. Send them as they happen.",
  },
  noEntry: {
    code: "nothing-to-name",
    message: "No score is waiting for a name. Finish a ranked run to earn one.",
  },
} satisfies Record<string, Refusal>;

export function play(state: PlanetsState, move: PlanetsMove, random: Random): Outcome {
  const { phase, run } = state;
  const now = move.at ?? 0;
  if (move.type === "options")
    return { state: { ...state, options: { ...state.options, ...move.options } }, events: [] };
  if (move.type === "name") return name(state, move.name);
  if (move.type === "start") {
    if (phase === "playing" || phase === "paused") return REFUSALS.inPlay;
    return begin({ ...state, options: { ...state.options, ...move.options } }, move.mode, now, random);
  }
  if (!run) return REFUSALS.menu;
  if (move.type === "restart") return begin(state, run.mode, now, random);
  if (move.type === "quit") return { state: { ...state, phase: "menu", run: null }, events: [] };
  if (move.type === "resume") return resume(state, run, now);
  if (phase !== "playing") return REFUSALS[phase];
  if (move.type === "inputs") return run.mode === "turns" ? REFUSALS.notLive : verify(state, run, move, now);
  if (move.type === "step") {
    return run.mode === "turns"
      ? reach(state, { ...run, world: takeTurn(run.world, move.action) })
      : REFUSALS.notTurns;
  }
  return pause(state, cutShort(run), now);
}

/** A game for two opens paused, to wait for the second player. */
function begin(state: PlanetsState, mode: Mode, now: number, random: Random): Outcome {
  const world = newWorld(random(2 ** 31), state.options.difficulty, isForTwo(mode) ? mode : "auto");
  if (isForTwo(mode)) {
    const run: Run = { mode, world, clock: { banked: 0, since: null }, unranked: "two-players" };
    return { state: { ...state, phase: "paused", run, entry: null }, events: [{ type: "room-needed" }] };
  }
  const run: Run = { mode, world, clock: { banked: 0, since: now }, unranked: null };
  return { state: { ...state, phase: "playing", run, entry: null }, events: [] };
}

/** A real-time run that stops without its last inputs could be hiding a death. */
function cutShort(run: Run): Run {
  return run.mode === "turns" ? run : { ...run, unranked: run.unranked ?? "lost-inputs" };
}

function pause(state: PlanetsState, run: Run, now: number): Outcome {
  const clock = stopped(run.clock, run.world.tick, now);
  return { state: { ...state, phase: "paused", run: { ...run, clock } }, events: [] };
}

function resume(state: PlanetsState, run: Run, now: number): Outcome {
  if (state.phase === "over" || (state.phase === "playing" && run.mode === "turns"))
    return REFUSALS[state.phase];
  const clock = { ...stopped(run.clock, run.world.tick, now), since: now };
  const resumed = state.phase === "playing" ? cutShort(run) : run;
  return { state: { ...state, phase: "playing", run: { ...resumed, clock } }, events: [] };
}

/** Plays the browser's inputs again here, so that the server alone decides what came of them. */
function verify(state: PlanetsState, run: Run, { from, inputs, thenPause }: Batch, now: number): Outcome {
  if (from > run.world.tick) return REFUSALS.gap;
  if (isAhead(run.clock, from + ticksIn(inputs), now)) return REFUSALS.ahead;
  const world = replay(run.world, from, inputs);
  const isNew = world.tick > run.world.tick || thenPause;
  const unranked = run.unranked ?? (isNew && isFarBehind(run.clock, world.tick, now) ? "too-slow" : null);
  const verified = { ...run, world, unranked };
  return thenPause && !world.ending ? pause(state, checkpoint(verified), now) : reach(state, verified);
}

/** Keeps the world just as it will be read back from the session, where -0 becomes 0. */
function checkpoint(run: Run): Run {
  return { ...run, world: JSON.parse(JSON.stringify(run.world)) };
}

function reach(state: PlanetsState, run: Run): Outcome {
  const { world, mode, unranked } = run;
  const next: PlanetsState = { ...state, phase: world.ending ? "over" : "playing", run: checkpoint(run) };
  if (!world.ending || unranked) return { state: next, events: [] };
  return {
    state: next,
    events: [{ type: "scored", mode, difficulty: world.difficulty, score: scoreOf(world) }],
  };
}

function name(state: PlanetsState, given: string): Outcome {
  const { entry } = state;
  if (!entry || entry.isNamed) return REFUSALS.noEntry;
  return {
    state: { ...state, name: given, nameless: [], entry: { ...entry, isNamed: true } },
    events: [{ type: "named", ids: [...new Set([...state.nameless, entry.id])], name: given }],
  };
}
