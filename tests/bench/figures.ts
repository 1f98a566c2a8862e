export function quantile(samples, share) {
  return samples.toSorted((one, other) => one - other)[
    Math.min(samples.length - 1, Math.floor(share * samples.length))
  ];
}

export const median = (samples) => quantile(samples, 0.5);

export function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export async function awaited(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Three significant figures. */
export const round = (value) =>
  Number(value.toPrecision(3)).toLocaleString("en", { maximumSignificantDigits: 3 });

export const ms = (value) => `${round(value)} ms`;
