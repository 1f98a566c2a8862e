import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { failStorage } from "./schema.ts";

/** Keeps a query's list of values, and the time that SQLite holds the event loop, short. */
const LARGEST_BATCH = 128;

/** When the last batch had company, the next waits this long for more. A lone player never waits. */
const LINGER_MS = 1;

interface Batch<Item, Result> {
  readonly items: Item[];
  readonly results: Promise<Map<Item, Result>>;
}

/**
 * Gathers what arrives in one turn of the event loop, or while the last batch is at work, and does it in
 * one trip to the database. Nobody hears back before the whole batch is done, and if it fails, it fails for all.
 */
export class Batches<Item, Result> {
  #gathering: Batch<Item, Result> | undefined;
  #lastSize = 0;
  #previous: Promise<unknown> = Promise.resolve();

  constructor(readonly work: (items: Item[]) => Promise<Map<Item, Result>>) {}

  async add(item: Item): Promise<Result | undefined> {
    if (!this.#gathering || this.#gathering.items.length === LARGEST_BATCH) {
      const items: Item[] = [];
      this.#gathering = { items, results: this.#runNext(items) };
      this.#previous = this.#gathering.results.catch(() => undefined);
    }
    this.#gathering.items.push(item);
    return (await this.#gathering.results).get(item);
  }

  async #runNext(items: Item[]): Promise<Map<Item, Result>> {
    await this.#previous;
    await (this.#lastSize > 1 ? sleep(LINGER_MS) : nextTurn());
    this.#lastSize = items.length;
    if (this.#gathering?.items === items) this.#gathering = undefined;
    return this.work(items).catch(failStorage);
  }
}
