import { compiledOnce } from "./compiled.ts";
import { type Database, failStorage, type Schema, type Write } from "./schema.ts";

const putEntry = compiledOnce((database, { session_id, log, slot, number, entry }: Schema["history"]) =>
  database
    .insertInto("history")
    .values({ session_id, log, slot, number, entry })
    .onConflict((conflict) => conflict.columns(["session_id", "log", "slot"]).doUpdateSet({ number, entry })),
);

/** One visitor's latest entries of one kind. It is a ring: a new entry takes the slot of the oldest. */
export interface HistoryLog<Entry extends { readonly number: number }> {
  add(sessionId: string, entry: Entry): Write;
  /** The latest entries, oldest first. */
  read(database: Database, sessionId: string, most?: number): Promise<Entry[]>;
}

export function historyLog<Entry extends { readonly number: number }>(
  log: string,
  length: number,
): HistoryLog<Entry> {
  return {
    add(sessionId, entry) {
      const { number } = entry;
      const row = { session_id: sessionId, log, slot: number % length, number, entry: JSON.stringify(entry) };
      return (transaction) => transaction.executeQuery(putEntry(transaction, row));
    },
    async read(database, sessionId, most = length) {
      const rows = await database
        .selectFrom("history")
        .select("entry")
        .where("session_id", "=", sessionId)
        .where("log", "=", log)
        .orderBy("number", "desc")
        .limit(most)
        .execute()
        .catch(failStorage);
      return rows.map((row): Entry => JSON.parse(row.entry)).reverse();
    },
  };
}
