import { type Logger, pino } from "pino";

/** Plain lines on a terminal, and JSON everywhere else. Requests are not logged: only starts, stops and faults. */
export function createLog(): Logger {
  return process.stdout.isTTY
    ? pino({}, { write: (json) => process.stdout.write(readable(json)) })
    : pino(pino.destination({ sync: true }));
}

export function readable(json: string): string {
  const { time, msg, err, path } = JSON.parse(json);
  const line = [new Date(time).toTimeString().slice(0, 8), msg, path].filter(Boolean).join("  ");
  return err ? `${line}\n${err.stack}\n` : `${line}\n`;
}
