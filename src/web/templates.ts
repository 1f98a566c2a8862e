import { readdirSync, readFileSync } from "node:fs";
import { Eta } from "eta";

const VIEWS = new URL("../../views/", import.meta.url);

const eta = new Eta({ rmWhitespace: true, autoTrim: false, autoFilter: true, filterFunction: printable });

// Each is compiled once under a name such as "@poker/hand". Found by its path, it would cost more to look up than to run.
for (const file of readdirSync(VIEWS, { recursive: true, encoding: "utf8" })) {
  const name = file.replaceAll("\\", "/");
  if (name.endsWith(".eta"))
    eta.loadTemplate(`@${name.slice(0, -4)}`, readFileSync(new URL(name, VIEWS), "utf8"));
}

export function render(template: string, data: object): string {
  return eta.render(`@${template}`, data);
}

/** Eta would print "undefined" for a mistyped field. */
function printable(value: unknown): string {
  if (value === undefined || value === null) throw new TypeError(`A template printed ${value}`);
  return typeof value === "string" ? value : String(value);
}
