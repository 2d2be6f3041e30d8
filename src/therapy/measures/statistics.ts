export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number | undefined {
  return values.length > 0 ? sum(values) / values.length : undefined;
}

export function greatest(values: readonly number[]): number | undefined {
  return values.length > 0 ? values.reduce((best, value) => Math.max(best, value)) : undefined;
}

export function median(values: readonly number[]): number | undefined {
  const sorted = [...values].sort((a, b) => a - b);
  return mean(sorted.slice(Math.ceil(sorted.length / 2) - 1, Math.floor(sorted.length / 2) + 1));
}

/** Pearson's r of the values with their own order. Values that do not vary have none. */
export function correlationWithOrder(values: readonly number[]): number | undefined {
  if (values.every((value) => value === values[0])) return undefined;
  const middle = sum(values) / values.length;
  const gaps = values.map((value, index) => ({ value: value - middle, order: index - (values.length - 1) / 2 }));
  const spread = sum(gaps.map(({ value }) => value ** 2)) * sum(gaps.map(({ order }) => order ** 2));
  return sum(gaps.map(({ value, order }) => value * order)) / Math.sqrt(spread);
}

/** The things that share a key, in the order that each key first comes. */
export function groupedBy<Thing>(things: readonly Thing[], keyOf: (thing: Thing) => unknown): [Thing, ...Thing[]][] {
  const groups = new Map<unknown, [Thing, ...Thing[]]>();
  for (const thing of things) {
    const group = groups.get(keyOf(thing));
    if (group) group.push(thing);
    else groups.set(keyOf(thing), [thing]);
  }
  return [...groups.values()];
}
