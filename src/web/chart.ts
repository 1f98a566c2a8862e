export interface Series {
  readonly name: string;
  readonly values: readonly number[];
}

/** A line chart, laid out for `partials/chart`. */
export interface Chart {
  /** What the chart shows, for people who can't see it. */
  readonly summary: string;
  readonly lines: readonly { name: string; points: string }[];
  readonly rules: readonly { y: number; label: string }[];
  readonly from: string;
  readonly to: string;
}

interface ChartPlan extends Pick<Chart, "summary" | "from" | "to"> {
  readonly series: readonly Series[];
  /** Values that the scale must reach, whatever the lines do. */
  readonly covers?: readonly number[];
  readonly unit?: string;
}

/** The plot's edges in the template's 400 × 190 picture. */
const PLOT = { left: 44, right: 392, top: 10, bottom: 162 };

export function lineChart({ series, covers = [0], unit = "", ...words }: ChartPlan): Chart {
  const values = [...covers, ...series.flatMap((each) => each.values)];
  const step = roundStep((Math.max(...values) - Math.min(...values)) / 4);
  const low = Math.floor(Math.min(...values) / step) * step;
  const steps = Math.max(1, Math.ceil((Math.max(...values) - low) / step));
  const y = (value: number): number =>
    Math.round(between(PLOT.bottom, PLOT.top, (value - low) / (steps * step)));

  const lines = series.map(({ name, values }) => {
    // A single value is drawn as a level line.
    const plotted = values.length === 1 ? [values[0], values[0]] : values;
    const x = (index: number): string =>
      between(PLOT.left, PLOT.right, index / (plotted.length - 1)).toFixed(1);
    return { name, points: plotted.map((value, index) => `${x(index)},${y(value)}`).join(" ") };
  });
  const rules = Array.from({ length: steps + 1 }, (_, index) => low + index * step);
  return { ...words, lines, rules: rules.map((value) => ({ y: y(value), label: `${value}${unit}` })) };
}

function between(start: number, end: number, share: number): number {
  return start + (end - start) * share;
}

/** The next of 1, 2, 5, 10, 20, 25, 50, 100… that is at least `rough`. */
function roundStep(rough: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, rough)));
  const steps = [1, 2, 2.5, 5].map((factor) => factor * power).filter(Number.isInteger);
  return steps.find((step) => step >= rough) ?? 10 * power;
}
