import { fileURLToPath } from "node:url";
import { Eta } from "eta";

export const templates = new Eta({
  views: fileURLToPath(new URL("../../views", import.meta.url)),
  cache: true,
  rmWhitespace: true,
  autoTrim: false,
  autoFilter: true,
  filterFunction: printable,
});

/** Eta would print "undefined" for a mistyped field. */
function printable(value: unknown): string {
  if (value === undefined || value === null) throw new TypeError(`A template printed ${value}`);
  return String(value);
}
