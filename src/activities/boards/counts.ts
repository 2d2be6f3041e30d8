export function span(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, to - from + 1) }, (_, index) => from + index);
}

/** The first of `sizes` that lets a run of boards come out at exactly its length. */
export function evenShare(sizes: readonly number[], items: number, itemsLeft = items): number {
  const fitting = sizes.filter((size) => itemsLeft % size === 0);
  return fitting.find((size) => items % size === 0) ?? fitting[0] ?? 1;
}
