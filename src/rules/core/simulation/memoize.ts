/** A full store is emptied, so that actors with huge numbers cannot use up the memory. */
const MOST_KEPT = 20_000;

/**
 * Runs `work` once for each key. The rules of play carry their reasons, which makes them too slow to run for every
 * blow of 10,000 fights.
 */
export function memoize<Input, Result>(
  work: (input: Input) => Result,
  keyOf?: (input: Input) => unknown,
): (input: Input) => Result {
  const results = new Map<unknown, Result>();
  return (input) => {
    const key = keyOf ? keyOf(input) : input;
    let result = results.get(key);
    if (result === undefined) {
      if (results.size >= MOST_KEPT) results.clear();
      results.set(key, (result = work(input)));
    }
    return result;
  };
}

/** `memoize` for small whole numbers, which an array finds several times faster than a Map. */
export function memoizeWhole<Result>(work: (whole: number) => Result): (whole: number) => Result {
  const results: Result[] = [];
  return (whole) => (results[whole] ??= work(whole));
}
