export function span(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, to - from + 1) }, (_, index) => from + index);
}

/** The first of the board sizes that makes a run come out at exactly its length. */
export function evenShare(items: number, sizes: readonly number[]): number {
  return sizes.find((size) => items % size === 0) ?? 1;
}
