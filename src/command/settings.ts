import { resolve } from "node:path";
import { parseArgs } from "node:util";
import envPaths from "env-paths";
import { isBlank, readFlag, readWholeNumber } from "../games/fields.ts";
import { DEFAULT_RATE_LIMIT } from "../web/limits.ts";

export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  readonly rateLimit: number;
}

/** Each is also a variable: `--data-dir` is DATA_DIR. The flag wins. */
const FLAGS = {
  port: { type: "string" },
  host: { type: "string" },
  lan: { type: "boolean" },
  "data-dir": { type: "string" },
  "rate-limit": { type: "string" },
} as const;

type Flag = keyof typeof FLAGS;

export function readSettings(args: string[], env: NodeJS.ProcessEnv): Settings {
  const { values } = parseArgs({ args, options: FLAGS });

  function text(flag: Flag): string | undefined {
    const value = values[flag] ?? env[variableOf(flag)];
    return isBlank(value) ? undefined : String(value).trim();
  }

  function wholeNumber(flag: Flag, most: number): number | undefined {
    if (text(flag) === undefined) return undefined;
    const value = readWholeNumber(text(flag));
    if (value !== undefined && value <= most) return value;
    throw new Error(
      `--${flag} (${variableOf(flag)}) must be a whole number from 0 to ${most}, not "${text(flag)}".`,
    );
  }

  return {
    port: wholeNumber("port", 65_535) ?? 3000,
    host: readFlag(text("lan")) ? "0.0.0.0" : (text("host") ?? "127.0.0.1"),
    dataDir: resolve(text("data-dir") ?? envPaths("parlour", { suffix: "" }).data),
    rateLimit: wholeNumber("rate-limit", 1e9) ?? DEFAULT_RATE_LIMIT,
  };
}

function variableOf(flag: Flag): string {
  return flag.toUpperCase().replaceAll("-", "_");
}
