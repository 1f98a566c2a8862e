import { MACHINES, type MachineId } from "../../games/poker/machines.ts";
import type { Variant } from "../../games/yahtzee/rule-sets.ts";
import type { YahtzeeState } from "../../games/yahtzee/state.ts";
import { type Returns, solveReturns } from "../../solvers/poker/returns.ts";
import { type Choice, rankChoices, type Situation } from "../../solvers/yahtzee/choices.ts";
import { ExactCurves, Forecast, solveShapes } from "../../solvers/yahtzee/forecast.ts";
import { reviewGame, type SeatReview } from "../../solvers/yahtzee/review.ts";
import { solveTable } from "../../solvers/yahtzee/table.ts";
import { cachedTable } from "./table-cache.ts";

/* What the worker threads can be asked to do. Each export is a job that takes one value. */

/** A variant's tables. The shapes are there only when playing to win. */
export interface Tables {
  readonly scores: SharedArrayBuffer;
  readonly shapes?: SharedArrayBuffer;
}

/** How many numbers of exact curves a thread keeps between jobs, for all variants together: about 8 MB, twice over. */
const CURVE_NUMBERS_KEPT = 1_000_000;

const forecasts = new Map<string, Forecast>();

const nameOf = ({ rules, turns }: Variant): string => `yahtzee-${rules}-${turns}`;

function forecastFor({ rules, turns }: Variant, { scores, shapes }: Tables): Forecast | undefined {
  if (!shapes) return undefined;
  const name = nameOf({ rules, turns });
  const forecast =
    forecasts.get(name) ??
    new Forecast(new ExactCurves({ rules, turns }, new Float64Array(scores)), new Float32Array(shapes));
  forecasts.set(name, forecast);
  for (const { exact } of forecasts.values()) exact.forgetAbove(CURVE_NUMBERS_KEPT / forecasts.size);
  return forecast;
}

export function scoreTable({ variant, folder }: { variant: Variant; folder?: string }): SharedArrayBuffer {
  return cachedTable(folder, `${nameOf(variant)}.scores`, () => solveTable(variant));
}

export function shapeTable({
  variant,
  folder,
  scores,
}: { variant: Variant; folder?: string } & Tables): SharedArrayBuffer {
  return cachedTable(folder, `${nameOf(variant)}.shapes`, () =>
    solveShapes(variant, new Float64Array(scores)),
  );
}

export function choices({ situation, tables }: { situation: Situation; tables: Tables }): Choice[] {
  return rankChoices(situation, new Float64Array(tables.scores), forecastFor(situation, tables));
}

export function review({ state, tables }: { state: YahtzeeState; tables: Tables }): SeatReview[] {
  return reviewGame(state, new Float64Array(tables.scores), forecastFor(state, tables));
}

export function returns({ machine, pays }: { machine: MachineId; pays: readonly number[] }): Returns {
  return solveReturns(MACHINES[machine], pays);
}
