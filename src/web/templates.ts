import { readdirSync, readFileSync } from "node:fs";
import { Eta } from "eta";

const VIEWS = new URL("../../views/", import.meta.url);

const eta = new Eta({ autoTrim: false, autoFilter: true, filterFunction: printable });

// Each is compiled once under a name such as "@poker/hand". Found by its path, it would cost more to look up than to run.
for (const file of readdirSync(VIEWS, { recursive: true, encoding: "utf8" })) {
  if (!file.endsWith(".eta")) continue;
  // Indentation is dropped, and a line that holds only code leaves no blank line behind.
  const source = readFileSync(new URL(file, VIEWS), "utf8")
    .replace(/^ +/gm, "")
    .replace(/^(<% (?:(?!%>).)*%>)\n/gm, "$1");
  eta.loadTemplate(`@${file.replaceAll("\\", "/").slice(0, -".eta".length)}`, source);
}

export function render(template: string, data: object): string {
  return eta.render(`@${template}`, data);
}

const drawn = new Map<string, string>();

/** For a part of a page that can look only a few ways, each named by a key. It is rendered once for each. */
export function once(key: string, draw: () => string): string {
  // The trip through a buffer joins the hundreds of pieces that V8 would otherwise join again for every reply.
  const html = drawn.get(key) ?? Buffer.from(draw()).toString();
  drawn.set(key, html);
  return html;
}

/** Eta would print "undefined" for a mistyped field. */
function printable(value: unknown): string {
  if (value === undefined || value === null) throw new TypeError(`A template printed ${value}`);
  return typeof value === "string" ? value : String(value);
}
