import { type Database, failStorage, type Schema } from "./schema.ts";

export type StoredRoom = Schema["rooms"];

/** A room lasts this long after its host was last heard from. */
const ROOM_LIFETIME_MS = 30 * 60_000;

/** A guest's seat is kept this long after they were last heard from. */
const SEAT_KEPT_MS = 25_000;

export function findRoom(database: Database, code: string): Promise<StoredRoom | undefined> {
  return database
    .selectFrom("rooms")
    .selectAll()
    .where("code", "=", code)
    .executeTakeFirst()
    .catch(failStorage);
}

export async function countOpenRooms(database: Database): Promise<number> {
  const { count } = await database
    .selectFrom("rooms")
    .select(({ fn }) => fn.countAll().as("count"))
    .where("expires_at", ">", Date.now())
    .executeTakeFirstOrThrow()
    .catch(failStorage);
  return Number(count);
}

/** Gives false if the code is taken. */
export async function openRoom(database: Database, code: string, hostKey: string): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await database
    .insertInto("rooms")
    .values({
      code,
      host_key: hostKey,
      guest_key: "",
      guest_until: 0,
      expires_at: Date.now() + ROOM_LIFETIME_MS,
    })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow()
    .catch(failStorage);
  return numInsertedOrUpdatedRows === 1n;
}

/** Gives false if the room has already expired. */
export async function keepRoomOpen(database: Database, code: string, hostKey: string): Promise<boolean> {
  const { numUpdatedRows } = await database
    .updateTable("rooms")
    .set({ expires_at: Date.now() + ROOM_LIFETIME_MS })
    .where("code", "=", code)
    .where("host_key", "=", hostKey)
    .where("expires_at", ">", Date.now())
    .executeTakeFirstOrThrow()
    .catch(failStorage);
  return numUpdatedRows === 1n;
}

/** Takes or keeps the guest's seat. Gives false if someone else has it. */
export async function holdSeat(database: Database, code: string, guestKey: string): Promise<boolean> {
  const { numUpdatedRows } = await database
    .updateTable("rooms")
    .set({ guest_key: guestKey, guest_until: Date.now() + SEAT_KEPT_MS })
    .where("code", "=", code)
    .where((where) => where.or([where("guest_key", "=", guestKey), where("guest_until", "<", Date.now())]))
    .executeTakeFirstOrThrow()
    .catch(failStorage);
  return numUpdatedRows === 1n;
}
