/** Starts some work once for each key, and shares its result. A failure is forgotten, to be tried again. */
export function remembered<Result>(
  known: Map<string, Promise<Result>>,
  key: string,
  start: () => Promise<Result>,
): Promise<Result> {
  let result = known.get(key);
  if (!result) {
    result = start();
    known.set(key, result);
    result.catch(() => known.delete(key));
  }
  return result;
}
