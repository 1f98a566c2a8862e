import { setImmediate as nextTurn } from "node:timers/promises";
import { type Database, failStorage } from "./schema.ts";

interface Work {
  readonly sessionId: string;
  run(transaction: Database): Promise<boolean>;
}

interface Group {
  readonly works: Work[];
  readonly results: Promise<Map<Work, boolean>>;
}

/**
 * Runs all the work that arrives in one turn of the event loop in one transaction, so that many moves
 * share one wait for the disk. Nobody hears back before the commit, and if it fails, it fails for all.
 */
export class GroupCommit {
  #gathering: Group | undefined;
  #previous: Promise<unknown> = Promise.resolve();

  constructor(readonly database: Database) {}

  async add(sessionId: string, run: Work["run"]): Promise<boolean> {
    const work = { sessionId, run };
    if (!this.#gathering) {
      const works: Work[] = [];
      this.#gathering = { works, results: this.#commit(works) };
    }
    this.#gathering.works.push(work);
    return (await this.#gathering.results).get(work) === true;
  }

  async #commit(works: Work[]): Group["results"] {
    await this.#previous;
    await nextTurn();
    this.#gathering = undefined;
    // Servers that all lock sessions in the same order can't deadlock.
    works.sort(
      (one, other) => Number(one.sessionId > other.sessionId) - Number(one.sessionId < other.sessionId),
    );
    const committed = this.database.transaction().execute(async (transaction) => {
      const results = new Map<Work, boolean>();
      for (const work of works) results.set(work, await work.run(transaction));
      return results;
    });
    this.#previous = committed.catch(() => undefined);
    return committed.catch(failStorage);
  }
}
