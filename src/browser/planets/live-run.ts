import type { Options } from "../../games/planets/options.ts";
import type { Control, Happening, World } from "../../games/planets/physics/world.ts";
import { blend, type Painter } from "./painter.ts";
import { Simulation } from "./simulation.ts";
import { playSounds } from "./sounds.ts";
import { Uplink } from "./uplink.ts";

/** Time to find the keys after Continue, and to see what happened before Game over. */
const GET_READY_MS = 500;
const LAST_LOOK_MS = 900;

export interface Stage {
  readonly painter: Painter;
  readonly options: Options;
  controlAt(world: World): Control;
  onHappenings(happenings: readonly Happening[]): void;
  /** The run has left the screen. `saved` settles once the server has all of it. */
  onStop(saved: Promise<void>): void;
}

/** One unbroken stretch of real-time play, from a checkpoint to a pause or the end. */
export class LiveRun {
  readonly #simulation: Simulation;
  readonly #uplink: Uplink;
  #lastFrame = performance.now();
  #startsAt: number;
  #frameRequest = 0;
  #saved: Promise<void> | undefined;

  constructor(
    version: number,
    checkpoint: World,
    readonly stage: Stage,
  ) {
    this.#simulation = new Simulation(checkpoint);
    this.#uplink = new Uplink(version, checkpoint.tick);
    this.#startsAt = this.#lastFrame + (checkpoint.tick > 0 ? GET_READY_MS : 0);
    this.#frameRequest = requestAnimationFrame(this.#frame);
  }

  get world(): World {
    return this.#simulation.world;
  }

  /** Stopping after the end only cuts the last look short. */
  stop(): void {
    if (!this.#frameRequest) return;
    cancelAnimationFrame(this.#frameRequest);
    this.#frameRequest = 0;
    this.stage.onStop(this.#saved ?? this.#uplink.finish());
  }

  readonly #frame = (now: number): void => {
    const simulation = this.#simulation;
    const { painter, options } = this.stage;
    const ms = Math.max(0, now - this.#lastFrame);
    const before = simulation.world;
    this.#lastFrame = now;
    this.#frameRequest = requestAnimationFrame(this.#frame);

    const happenings = simulation.runFor(now < this.#startsAt ? 0 : ms, (world) => {
      const control = this.stage.controlAt(world);
      this.#uplink.record(control);
      return control;
    });
    painter.paint(blend(simulation.previous, simulation.world, simulation.between), options, happenings, ms);
    if (options.sound === "on") playSounds(before, simulation.world, happenings);
    this.stage.onHappenings(happenings);

    if (simulation.world.ending && !this.#saved) {
      this.#saved = this.#uplink.finish();
      setTimeout(() => this.stop(), LAST_LOOK_MS);
    }
    if (this.#uplink.isCutOff) this.stop();
  };
}
