import type { Astronaut } from "../../games/planets/physics/world.ts";

type Button = "left" | "right" | "jump";

const KEYS: Record<string, Button> = {
  ArrowLeft: "left",
  KeyA: "left",
  ArrowRight: "right",
  KeyD: "right",
  ArrowUp: "jump",
  KeyW: "jump",
  Space: "jump",
};

/** Taps that follow each other within this many ticks keep their meaning, as a held key does. */
const TICKS_TO_REORIENT = 25;

/** Keys that are still being hammered when a run ends must rest this long before they can press Try again. */
const HANDS_OFF_MS = 600;

/** The astronaut's keys and touch buttons. */
export class Controls {
  /** In the order pressed: the latest wins. */
  #held: Button[] = [];
  /** Presses since the last tick, so that a tap shorter than a tick still counts. */
  #pressed: Button[] = [];
  #ticksIdle = TICKS_TO_REORIENT;
  #rightIs = 1;
  #lastKeyAt = Number.NEGATIVE_INFINITY;

  constructor(isRunning: () => boolean) {
    const onKey = (event: KeyboardEvent): void => {
      const button = KEYS[event.code];
      const isStillPlaying = isRunning() || event.timeStamp - this.#lastKeyAt < HANDS_OFF_MS;
      if (!button || !isStillPlaying || event.ctrlKey || event.metaKey || event.altKey) return;
      if (!isRunning() && (event.target as Element).matches("input, select")) return;
      this.#lastKeyAt = event.timeStamp;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) this.#set(button, event.type === "keydown");
    };
    const onPointer = (event: PointerEvent): void => {
      const button = (event.target as Element).closest<HTMLElement>("[data-button]")?.dataset.button;
      if (button) this.#set(button as Button, event.type === "pointerdown");
    };
    for (const type of ["keydown", "keyup"] as const) addEventListener(type, onKey, true);
    for (const type of ["pointerdown", "pointerup", "pointerout"] as const) addEventListener(type, onPointer);
    // A long press must not open the phone's own menu.
    addEventListener("contextmenu", (event) => isRunning() && event.preventDefault());
  }

  releaseAll(): void {
    this.#held = [];
    this.#pressed = [];
  }

  /** Right is right on the screen when it is first pressed, and stays that way round for as long as it is held. */
  read({ up }: Astronaut): { walk: number; jump: boolean } {
    const side = [...this.#pressed, ...this.#held].filter((button) => button !== "jump").at(-1);
    const jump = this.#pressed.includes("jump");
    this.#pressed = [];
    if (side && this.#ticksIdle >= TICKS_TO_REORIENT) this.#rightIs = up.y > 0.4 ? -1 : 1;
    this.#ticksIdle = side ? 0 : this.#ticksIdle + 1;
    return { jump, walk: side ? (side === "right" ? this.#rightIs : -this.#rightIs) : 0 };
  }

  #set(button: Button, isDown: boolean): void {
    this.#held = this.#held.filter((each) => each !== button);
    if (!isDown) return;
    this.#held.push(button);
    this.#pressed.push(button);
  }
}
