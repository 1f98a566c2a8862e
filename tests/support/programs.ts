import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Finds a program that a suite needs, by a variable or on PATH. Without it the suite fails; it never skips. */
export function findProgram(variable, ...names) {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const program = process.env[variable] || onPath.find(existsSync);
  if (program) return program;
  throw new Error(`This needs ${names[0]}. Install it, or set ${variable} to its path.`);
}
