import { type Session, type SessionData, Store } from "express-session";
import { GroupCommit } from "./group-commit.ts";
import { type Database, failStorage, type Write } from "./schema.ts";

declare module "express-session" {
  interface SessionData {
    /** How many times the session had been saved when it was loaded. */
    revision: number;
    /** Each game as JSON text, which express-session hashes far faster than nested objects. */
    games: Record<string, string>;
  }
}

/** The longest that browsers keep a cookie. Every move starts it afresh. */
export const SESSION_LIFETIME_MS = 400 * 24 * 60 * 60 * 1000;

/** Another request saved the session after this one loaded it. */
class Overtaken extends Error {}

/** A store that saves by compare-and-set, so two requests can never both build on the same session. */
export class SessionStore extends Store {
  readonly #database: Database;
  readonly #commits: GroupCommit;
  readonly #writes = new WeakMap<object, readonly Write[]>();

  constructor(database: Database) {
    super();
    this.#database = database;
    this.#commits = new GroupCommit(database);
  }

  /** Saves the session and the writes as one. If it was overtaken, nothing is saved and this gives false. */
  saveWith(session: Session, writes: readonly Write[]): Promise<boolean> {
    this.#writes.set(session, writes);
    return new Promise((resolve, reject) => {
      session.save((error) => (error && !(error instanceof Overtaken) ? reject(error) : resolve(!error)));
    });
  }

  override get(id: string, done: (error: unknown, session?: SessionData | null) => void): void {
    this.#database
      .selectFrom("sessions")
      .select(["revision", "data"])
      .where("id", "=", id)
      .where("expires_at", ">", Date.now())
      .executeTakeFirst()
      .then((row) => row && { ...JSON.parse(row.data), revision: row.revision }, failStorage)
      .then((session) => done(null, session), done);
  }

  override set(id: string, session: SessionData, done: (error?: unknown) => void = () => {}): void {
    const { cookie, games, revision = 0 } = session;
    const row = {
      revision: revision + 1,
      data: JSON.stringify({ cookie, games }),
      expires_at: Date.now() + SESSION_LIFETIME_MS,
    };
    const writes = this.#writes.get(session) ?? [];
    this.#commits
      .add(id, async (transaction) => {
        if (revision === 0) {
          await transaction
            .insertInto("sessions")
            .values({ id, ...row })
            .execute();
        } else {
          const { numUpdatedRows } = await transaction
            .updateTable("sessions")
            .set(row)
            .where("id", "=", id)
            .where("revision", "=", revision)
            .executeTakeFirstOrThrow();
          if (numUpdatedRows === 0n) return false;
        }
        for (const write of writes) await write(transaction);
        return true;
      })
      .then((isSaved) => done(isSaved ? undefined : new Overtaken()), done);
  }

  override destroy(id: string, done: (error?: unknown) => void = () => {}): void {
    this.#commits
      .add(id, async (transaction) => {
        await transaction.deleteFrom("sessions").where("id", "=", id).execute();
        await transaction.deleteFrom("history").where("session_id", "=", id).execute();
        await transaction.deleteFrom("scores").where("session_id", "=", id).execute();
        return true;
      })
      .then(() => done(), done);
  }
}
