import { type SessionData, Store } from "express-session";
import { Batches } from "./batches.ts";
import { compiledOnce } from "./compiled.ts";
import type { Database, Schema, Write } from "./schema.ts";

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

interface Change {
  readonly id: string;
  apply(transaction: Database): Promise<boolean>;
}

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

/** A line for each game: its name, a space and its JSON. As JSON within JSON, every quote would be escaped twice a move. */
function makeLines(games: SessionData["games"]): string {
  return Object.keys(games)
    .map((name) => `${name} ${games[name]}`)
    .join("\n");
}

function sessionOf({ revision, data, expires_at }: Row): SessionData {
  const games: SessionData["games"] = {};
  for (const line of data ? data.split("\n") : [])
    games[line.slice(0, line.indexOf(" "))] = line.slice(line.indexOf(" ") + 1);
  return { revision, games, cookie: { originalMaxAge: SESSION_LIFETIME_MS, expires: new Date(expires_at) } };
}

async function readAll(database: Database, ids: string[]): Promise<Map<string, Row>> {
  const rows = await database.selectFrom("sessions").selectAll().where("id", "in", ids).execute();
  return new Map(rows.map((row) => [row.id, row]));
}

/** Many moves share one transaction, and so one wait for the disk. */
function commitAll(database: Database, changes: Change[]): Promise<Map<Change, boolean>> {
  // Servers that all lock sessions in the same order can't deadlock.
  changes.sort((one, other) => Number(one.id > other.id) - Number(one.id < other.id));
  return database.transaction().execute(async (transaction) => {
    const results = new Map<Change, boolean>();
    for (const change of changes) results.set(change, await change.apply(transaction));
    return results;
  });
}

/** A store that saves by compare-and-set, so two requests can never both build on the same session. */
export class SessionStore extends Store {
  readonly #reads: Batches<string, Row>;
  readonly #commits: Batches<Change, boolean>;
  readonly #committed = new WeakSet<object>();

  constructor(database: Database) {
    super();
    this.#reads = new Batches((ids) => readAll(database, ids));
    this.#commits = new Batches((changes) => commitAll(database, changes));
  }

  /** Saves the session and the writes as one. If another request got in first, nothing is saved and this gives false. */
  commit(
    id: string,
    session: Partial<SessionData> & Pick<SessionData, "cookie">,
    writes: readonly Write[],
  ): Promise<boolean> {
    const { cookie, games = {}, revision: loaded = 0 } = session;
    const row = {
      id,
      loaded,
      revision: loaded + 1,
      data: makeLines(games),
      expires_at: Number(cookie.expires),
    };
    this.#committed.add(session);
    return this.#change(id, async (transaction) => {
      const save = loaded === 0 ? insertSession : updateSession;
      const { numAffectedRows } = await transaction.executeQuery<unknown>(save(transaction, row));
      if (numAffectedRows === 0n) return false;
      for (const write of writes) await write(transaction);
      return true;
    });
  }

  override get(id: string, done: (error: unknown, session?: SessionData | null) => void): void {
    this.#reads
      .add(id)
      .then((row) => done(null, row && row.expires_at > Date.now() ? sessionOf(row) : null), done);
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
    this.#change(id, async (transaction) => {
      await transaction.deleteFrom("sessions").where("id", "=", id).execute();
      await transaction.deleteFrom("history").where("session_id", "=", id).execute();
      await transaction.deleteFrom("scores").where("session_id", "=", id).execute();
      return true;
    }).then(() => done(), done);
  }

  async #change(id: string, apply: Change["apply"]): Promise<boolean> {
    return (await this.#commits.add({ id, apply })) === true;
  }
}
