import { readWord } from "../fields.ts";
import type { Refusal } from "../game.ts";
import type { Random } from "../random.ts";
import type { Options } from "./options.ts";
import { FULL_TILT, type Happening, type World } from "./physics/world.ts";

/* What two players and the server between them agree on. */

export const SOCKET_PATH = "/planets/socket";

/** No vowels, so that a code is never a word, and nothing that looks like a digit. */
const CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ";
const CODE_LENGTH = 5;

export type Role = "astronaut" | "gravity";

export interface SceneMessage {
  readonly type: "scene";
  readonly world: World;
  readonly happenings: readonly Happening[];
  readonly isRunning: boolean;
  readonly options: Options;
}

export type AstronautMessage = SceneMessage | { readonly type: "exit" };

export type GravityMessage =
  { readonly type: "tilt"; readonly x: number; readonly y: number } | { readonly type: "pause" | "resume" };

/** From the server: this socket is in, the other player has left, or this socket is turned away. */
export type RoomNews =
  | { readonly type: "welcome"; readonly role: Role }
  | { readonly type: "left" }
  | ({ readonly type: "refused" } & Refusal);

export type RoomMessage = AstronautMessage | GravityMessage | RoomNews;

export const ROOM_REFUSALS = {
  unknown: {
    code: "no-such-room",
    field: "code",
    message: "No room has that code. Check it on the astronaut’s screen.",
  },
  expired: {
    code: "room-expired",
    field: "code",
    message: "That room has expired. The astronaut can open a new one from the menu.",
  },
  full: { code: "room-full", field: "code", message: "That room is full: someone else is steering gravity." },
  guessing: {
    code: "too-many-guesses",
    field: "code",
    message: "Too many wrong codes have come from your address. Wait a minute.",
  },
  noRooms: { code: "no-rooms", message: "Every room on this server is in use. Try again in a few minutes." },
  crowded: {
    code: "too-many-sockets",
    message: "Too many players are connected. Try again in a few minutes.",
  },
  badKey: {
    code: "bad-key",
    message: "A key of 8 to 64 letters, digits or hyphens must come with the code.",
  },
  replaced: { code: "replaced", message: "This room is now open in another tab." },
  badMessage: {
    code: "bad-message",
    message: "The room got a message that it could not take, or too many. Reload to rejoin.",
  },
} satisfies Record<string, Refusal>;

export function makeCode(random: Random): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[random(CODE_LETTERS.length)]).join("");
}

export function parseCode(value: unknown): string | Refusal {
  const code = readWord(value)
    .replace(/[\s\p{P}]/gu, "")
    .toUpperCase();
  if (code.length === CODE_LENGTH && /^[A-Z]+$/.test(code)) return code;
  return {
    code: "bad-code",
    field: "code",
    message: `A room code is ${CODE_LENGTH} letters. Check it and type it again.`,
  };
}

/** A message that this player may send, rebuilt from the parts that it may have. */
export function parseMessage(role: Role, sent: Readonly<Record<string, unknown>>): object | undefined {
  const { type, x, y, world, happenings, isRunning, options } = sent;
  if (role === "astronaut") {
    if (type === "exit") return { type };
    const isScene =
      type === "scene" &&
      Array.isArray(happenings) &&
      [world, options].every((part) => part instanceof Object);
    return isScene ? { type, world, happenings, isRunning: isRunning === true, options } : undefined;
  }
  if (type === "pause" || type === "resume") return { type };
  const isTilt = (steps: unknown): boolean => Number.isInteger(steps) && Math.abs(Number(steps)) <= FULL_TILT;
  return type === "tilt" && isTilt(x) && isTilt(y) ? { type, x, y } : undefined;
}
