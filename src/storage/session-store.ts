import { type SessionData, Store } from "express-session";
import { compiledOnce } from "./compiled.ts";
import { GroupCommit } from "./group-commit.ts";
import { type Database, failStorage, type Schema, type Write } from "./schema.ts";

declare module "express-session" {
  interface SessionData {
    /** How many times the session had been saved when it was loaded. */
    revision: number;
    /** Each game as JSON text, which express-session hashes far faster than nested objects. */
    games: Record<string, string>;
  }
}

/** The longest that browsers keep a cookie. */
export const SESSION_LIFETIME_MS = 400 * 24 * 60 * 60 * 1000;

type Row = Schema["sessions"];

const selectSession = compiledOnce((database, { id, now }: { id: string; now: number }) =>
  database
    .selectFrom("sessions")
    .select(["revision", "data"])
    .where("id", "=", id)
    .where("expires_at", ">", now),
);

const insertSession = compiledOnce((database, { id, revision, data, expires_at }: Row) =>
  database.insertInto("sessions").values({ id, revision, data, expires_at }),
);

const updateSession = compiledOnce(
  (database, { id, revision, data, expires_at, loaded }: Row & { loaded: number }) =>
    database
      .updateTable("sessions")
      .set({ revision, data, expires_at })
      .where("id", "=", id)
      .where("revision", "=", loaded),
);

/** A store that saves by compare-and-set, so two requests can never both build on the same session. */
export class SessionStore extends Store {
  readonly #database: Database;
  readonly #commits: GroupCommit;
  readonly #committed = new WeakSet<object>();

  constructor(database: Database) {
    super();
    this.#database = database;
    this.#commits = new GroupCommit(database);
  }

  /** Saves the session and the writes as one. If another request got in first, nothing is saved and this gives false. */
  commit(id: string, session: Partial<SessionData>, writes: readonly Write[]): Promise<boolean> {
    const { cookie, games, revision: loaded = 0 } = session;
    const data = JSON.stringify({ cookie, games });
    const row = { id, loaded, revision: loaded + 1, data, expires_at: Date.now() + SESSION_LIFETIME_MS };
    this.#committed.add(session);
    return this.#commits.add(id, async (transaction) => {
      const save = loaded === 0 ? insertSession : updateSession;
      const { numAffectedRows } = await transaction.executeQuery<unknown>(save(transaction, row));
      if (numAffectedRows === 0n) return false;
      for (const write of writes) await write(transaction);
      return true;
    });
  }

  override get(id: string, done: (error: unknown, session?: SessionData | null) => void): void {
    this.#database
      .executeQuery(selectSession(this.#database, { id, now: Date.now() }))
      .then(
        ({ rows: [row] }) => row && Object.assign(JSON.parse(row.data), { revision: row.revision }),
        failStorage,
      )
      .then((session) => done(null, session), done);
  }

  /** express-session saves as a reply goes out, which is too late for a move. By then a move has used `commit`. */
  override set(id: string, session: SessionData, done: (error?: unknown) => void = () => {}): void {
    const saving = this.#committed.has(session) ? Promise.resolve(true) : this.commit(id, session, []);
    saving.then(
      (isSaved) => done(isSaved ? undefined : new Error("Another request saved this session first")),
      done,
    );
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
