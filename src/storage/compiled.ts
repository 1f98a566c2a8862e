import type { Compilable, CompiledQuery } from "kysely";
import type { Database } from "./schema.ts";

/**
 * Has Kysely write a query's SQL once, for the few that every move runs. It is built with the names of
 * its values standing in for them, which shows where each one belongs.
 */
export function compiledOnce<Values extends object, Row>(
  build: (database: Database, values: Values) => Compilable<Row>,
): (database: Database, values: Values) => CompiledQuery<Row> {
  const byDialect = new WeakMap<object, CompiledQuery<Row>>();
  const names = new Proxy({}, { get: (_, name) => name }) as Values;
  return (database, values) => {
    const { adapter } = database.getExecutor();
    let query = byDialect.get(adapter);
    if (!query) {
      query = build(database, names).compile();
      byDialect.set(adapter, query);
    }
    return { ...query, parameters: query.parameters.map((name) => values[name as keyof Values]) };
  };
}
