import { randomInt, randomUUID } from "node:crypto";
import type { Request } from "express";
import { isRefusal, type Refusal } from "../../games/game.ts";
import { makeCode, parseCode, ROOM_REFUSALS, type Role } from "../../games/planets/room.ts";
import type { Room } from "../../games/planets/state.ts";
import {
  countOpenRooms,
  findRoom,
  holdSeat,
  keepRoomOpen,
  openRoom,
  type StoredRoom,
} from "../../storage/rooms.ts";
import type { Database } from "../../storage/schema.ts";
import { Allowance } from "../allowance.ts";
import { LIMITS } from "../limits.ts";
import type { Site } from "../site.ts";

/** Who may be in which room. It is all in the database, so every server gives the same answers. */
export class Rooms {
  readonly #database: Database;
  readonly #wrongCodes: Allowance;

  constructor({ database, limits }: Site) {
    this.#database = database;
    this.#wrongCodes = new Allowance(limits.wrongCodesAMinute);
  }

  /** A visitor keeps their room while it lasts, so that their partner can stay for the next run. */
  async open(last: Room | null): Promise<Room | Refusal> {
    if (last && (await keepRoomOpen(this.#database, last.code, last.key))) return last;
    if ((await countOpenRooms(this.#database)) >= LIMITS.openRooms) return ROOM_REFUSALS.noRooms;
    const room = { code: makeCode(randomInt), key: randomUUID() };
    return (await openRoom(this.#database, room.code, room.key)) ? room : this.open(null);
  }

  async find(req: Request, typed: unknown): Promise<StoredRoom | Refusal> {
    const code = parseCode(typed);
    if (isRefusal(code)) return code;
    if (await this.#wrongCodes.isSpent(req)) return ROOM_REFUSALS.guessing;
    const room = await findRoom(this.#database, code);
    if (room && room.expires_at > Date.now()) return room;
    await this.#wrongCodes.spend(req);
    return room ? ROOM_REFUSALS.expired : ROOM_REFUSALS.unknown;
  }

  /** Lets a key in, and is asked again every few seconds to keep its place. Any but the host's is a guest's. */
  async admit(code: string, key: string): Promise<Role | Refusal> {
    if (await keepRoomOpen(this.#database, code, key)) return "astronaut";
    const room = await findRoom(this.#database, code);
    if (!room || room.expires_at <= Date.now()) return ROOM_REFUSALS.expired;
    return (await holdSeat(this.#database, code, key)) ? "gravity" : ROOM_REFUSALS.full;
  }
}
