import { type Happening, TICKS_A_SECOND, type World } from "../../games/planets/physics/world.ts";
import { fanfare, type Note, playNotes } from "../sound.ts";

const SINKING: Note[] = [{ pitch: 12, slide: -24, length: 0.9 }];

const SOUNDS: Partial<Record<Happening["type"], Note[]>> = {
  jumped: [{ pitch: 0, slide: 14, length: 0.16, wave: "sine" }],
  landed: [{ pitch: -14, slide: -24, length: 0.12, wave: "sine", volume: 0.35 }],
  comet: [0, 0.22].map((at) => ({ at, pitch: 17, slide: 11, length: 0.2, wave: "square", volume: 0.05 })),
  shift: [{ pitch: -17, slide: -8, length: 0.9, wave: "sine" }],
  smashed: [{ pitch: -17, slide: -42, length: 0.55, wave: "sawtooth", volume: 0.14 }],
  fell: SINKING,
  hit: SINKING,
  "no-air": SINKING,
  outlasted: fanfare(5),
};

/** Each new planet rings the next note of a tune. */
const TUNE = [12, 14, 16, 19, 21, 24, 21, 19];

export function playSounds(before: World, after: World, happenings: readonly Happening[]): void {
  const notes = happenings.flatMap(({ type }) =>
    type === "discovered"
      ? [{ pitch: TUNE[after.planetsVisited % TUNE.length], length: 0.5 }]
      : (SOUNDS[type] ?? []),
  );
  const secondsOf = ({ air }: World): number => Math.ceil(air / TICKS_A_SECOND);
  if (secondsOf(after) < Math.min(6, secondsOf(before)))
    notes.push({ pitch: 26, length: 0.08, wave: "sine" });
  if (notes.length > 0) playNotes(notes);
}
