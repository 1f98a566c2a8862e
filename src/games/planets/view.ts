import type { Options } from "./options.ts";
import type { Difficulty } from "./physics/difficulty.ts";
import { type JumpPath, jumpPath } from "./physics/step.ts";
import { type Ending, scoreOf, TICKS_A_SECOND, type World } from "./physics/world.ts";
import { isForTwo, type Mode, type PlanetsState, type Room } from "./state.ts";
import { describeEnding, describeResult, describeScene, UNRANKED } from "./words.ts";

export interface PlanetsView {
  readonly phase: PlanetsState["phase"];
  readonly options: Options;
  readonly mode: Mode | null;
  /** That of the run, which a change of options does not touch. */
  readonly difficulty: Difficulty;
  readonly tick: number;
  readonly score: number;
  /** In whole seconds. */
  readonly air: number;
  /** The checkpoint, from which a browser carries on. */
  readonly world: World | null;
  /** In the turn-by-turn game, with the guide on. */
  readonly path: JumpPath | null;
  readonly ending: Ending | null;
  readonly message: string;
  readonly result: string | null;
  readonly unranked: string | null;
  readonly room: Room | null;
  readonly name: string;
  readonly entry: { readonly place: number | null; readonly isNamed: boolean } | null;
}

export function view({ phase, options, run, room, name, entry }: PlanetsState): PlanetsView {
  const world = run?.world ?? null;
  const isByTurns = run?.mode === "turns" && phase !== "over";
  const path = isByTurns && options.guide === "on" ? jumpPath(run.world) : null;
  return {
    phase,
    options,
    mode: run?.mode ?? null,
    difficulty: world?.difficulty ?? options.difficulty,
    tick: world?.tick ?? 0,
    score: world ? scoreOf(world) : 0,
    air: Math.ceil((world?.air ?? 0) / TICKS_A_SECOND),
    world,
    path,
    ending: world?.ending ?? null,
    message: world?.ending
      ? describeEnding(world.ending, "You")
      : isByTurns
        ? describeScene(run.world, path)
        : "",
    result: run && phase === "over" ? describeResult(run.world) : null,
    unranked: run?.unranked ? UNRANKED[run.unranked] : null,
    room: run && isForTwo(run.mode) ? room : null,
    name,
    entry: entry && { place: entry.place, isNamed: entry.isNamed },
  };
}
