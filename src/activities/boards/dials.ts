export const OFF_ON = [false, true] as const;
export const RANGES = [3, 4, 5, 6, 7, 8, 9] as const;
export const RUN_LENGTHS = [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 20, 24, 30, 40] as const;

/** Levels written as the first one, and then what each step changes. */
export function ladder<D>(first: D, ...steps: readonly Partial<D>[]): D[] {
  const levels = [first];
  for (const step of steps) levels.push({ ...(levels.at(-1) as D), ...step });
  return levels;
}

/** The largest of a dial's values within every limit, or else its smallest. */
export function atMost(values: readonly number[], ...limits: number[]): number {
  return Math.max(Math.min(...values), ...values.filter((value) => value <= Math.min(...limits)));
}
