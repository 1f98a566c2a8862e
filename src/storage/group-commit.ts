import { setImmediate as nextTurn } from "node:timers/promises";
import { type Database, failStorage } from "./schema.ts";

type Work = (transaction: Database) => Promise<boolean>;

/**
 * Runs all the work that arrives in one turn of the event loop in one transaction, so that many moves
 * share one wait for the disk. Nobody hears back before the commit, and if it fails, it fails for all.
 */
export function groupCommit(database: Database): (work: Work) => Promise<boolean> {
  let gathering: { works: Work[]; results: Promise<boolean[]> } | undefined;
  let previous: Promise<unknown> = Promise.resolve();

  async function commit(works: Work[]): Promise<boolean[]> {
    await previous;
    await nextTurn();
    gathering = undefined;
    const committed = database.transaction().execute(async (transaction) => {
      const results: boolean[] = [];
      for (const work of works) results.push(await work(transaction));
      return results;
    });
    previous = committed.catch(() => undefined);
    return committed.catch(failStorage);
  }

  return async (work) => {
    if (!gathering) {
      const works: Work[] = [];
      gathering = { works, results: commit(works) };
    }
    const place = gathering.works.push(work) - 1;
    return (await gathering.results)[place];
  };
}
