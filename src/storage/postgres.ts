import { randomUUID } from "node:crypto";
import { type Dialect, PostgresDialect } from "kysely";
import pg from "pg";
import { localRelay, type Relay } from "./relay.ts";

/** A database that hangs must become a quick 503, as one that refuses does. */
const PATIENCE = {
  connectionTimeoutMillis: 3000,
  statement_timeout: 5000,
  query_timeout: 6000,
  keepAlive: true,
};

const RECONNECT_MS = 500;
const CHECK_EVERY_MS = 10_000;
const MOST_QUEUED = 5000;

export function postgresDialect(connectionString: string): Dialect {
  const pool = new pg.Pool({ connectionString, ...PATIENCE });
  // A lost connection is reported as an event too, which would end the process if nothing listened.
  // The query that it spoils fails by itself, and the pool opens a new one.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  return new PostgresDialect({ pool });
}

/** A relay between all the servers on one database, by LISTEN and NOTIFY on a connection of its own. */
export class PostgresRelay implements Relay {
  readonly #local = localRelay();
  readonly #listeners = new Map<string, number>();
  /** Opens every notification, so that this server can pass over its own. */
  readonly #signature = randomUUID();
  readonly #checking = setInterval(() => this.#query("select 1"), CHECK_EVERY_MS).unref();
  #client: pg.Client | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #queued = 0;
  #isClosed = false;

  constructor(
    readonly connectionString: string,
    readonly onLost: (error: unknown) => void = () => {},
  ) {
    this.#connect();
  }

  publish(channel: string, text: string): void {
    this.#local.publish(channel, text);
    if (this.#queued < MOST_QUEUED)
      this.#query("select pg_notify($1, $2)", [channel, this.#signature + text]);
  }

  subscribe(channel: string, listener: (text: string) => void): () => void {
    const stop = this.#local.subscribe(channel, listener);
    this.#count(channel, 1);
    return () => {
      stop();
      this.#count(channel, -1);
    };
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearInterval(this.#checking);
    await this.#queue;
    await this.#client?.end();
  }

  #count(channel: string, change: number): void {
    const listeners = (this.#listeners.get(channel) ?? 0) + change;
    if (listeners > 0) this.#listeners.set(channel, listeners);
    else this.#listeners.delete(channel);
    this.#query(`${listeners > 0 ? "listen" : "unlisten"} ${pg.escapeIdentifier(channel)}`);
  }

  #connect(): void {
    if (this.#isClosed) return;
    const client = new pg.Client({ connectionString: this.connectionString, ...PATIENCE });
    this.#client = client;
    client.on("error", (error) => this.#drop(client, error));
    client.on("notification", ({ channel, payload = "" }) => {
      if (!payload.startsWith(this.#signature))
        this.#local.publish(channel, payload.slice(this.#signature.length));
    });
    this.#queue = client.connect().catch((error) => this.#drop(client, error));
    // Notifications are not worth a wait for the disk.
    this.#query("set synchronous_commit = off");
    for (const channel of this.#listeners.keys()) this.#count(channel, 0);
  }

  /** Whatever is sent while the connection is down is lost. The players' pages notice the silence, and pause. */
  #query(text: string, values?: string[]): void {
    const client = this.#client;
    if (!client) return;
    this.#queued++;
    this.#queue = this.#queue
      .then(() => (client === this.#client ? client.query(text, values) : undefined))
      .catch((error) => this.#drop(client, error))
      .finally(() => this.#queued--);
  }

  #drop(client: pg.Client, error: unknown): void {
    if (client !== this.#client) return;
    this.#client = undefined;
    client.end().catch(() => {});
    this.onLost(error);
    setTimeout(() => this.#connect(), RECONNECT_MS).unref();
  }
}
