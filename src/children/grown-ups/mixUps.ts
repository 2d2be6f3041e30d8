import { triesOf } from '../../path/tries';
import type { Item, ItemResponse } from '../../storage/item';

/** Mix-ups are outgrown, so only this many of the latest days of play are looked at. */
export const DAYS_LOOKED_AT = 7;
const MOST_OF_A_KIND = 3;

/** One number or color that was answered for another. A color is held as the number that carries it. */
export interface MixUp {
  readonly of: 'number' | 'color';
  readonly wanted: number;
  readonly picked: number;
  readonly count: number;
}

/** The commonest first. */
export function countMixUps(responses: readonly ItemResponse[]): MixUp[] {
  const found = new Map<string, MixUp>();
  for (const { confused, error } of responses) {
    if (!confused || confused.wanted === confused.picked) continue;
    const of = error === 'wrong-color' ? 'color' : 'number';
    const key = `${of} ${confused.wanted} ${confused.picked}`;
    found.set(key, { of, ...confused, count: (found.get(key)?.count ?? 0) + 1 });
  }
  return [...found.values()].sort((a, b) => b.count - a.count);
}

/** What was the first wrong answer to more than one question of late. A question beyond its milestone is left out. */
export function mixUpsOf(items: readonly Item[]): MixUp[] {
  const asked = items.flatMap((item) => triesOf([item]).flatMap(({ day, beyond }) => (beyond ? [] : { day, item })));
  const days = [...new Set(asked.map(({ day }) => day))].sort().slice(-DAYS_LOOKED_AT);
  const misses = asked.flatMap(({ day, item }) =>
    days.includes(day) ? (item.responses.find(({ right }) => !right) ?? []) : [],
  );
  const repeated = countMixUps(misses).filter(({ count }) => count > 1);
  return ['number', 'color'].flatMap((kind) => repeated.filter(({ of }) => of === kind).slice(0, MOST_OF_A_KIND));
}
