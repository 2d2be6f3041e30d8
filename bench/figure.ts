/** One measured number, with the bound that it is held to. */
export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit?: string;
  readonly atMost?: number;
  readonly atLeast?: number;
  readonly note?: string;
}

/** The default export of each `*.bench.ts` file. */
export type Benchmark = () => Figure[] | Promise<Figure[]>;

export function percentile(samples: readonly number[], share: number): number {
  const sorted = [...samples].sort((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? NaN;
}
