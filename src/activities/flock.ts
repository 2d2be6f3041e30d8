import type { Item } from '../storage/item';
import type { Keepsakes } from '../storage/records/keepsakes';

export const FLOCK_SIZE = 9;
/** A hen wears this many gifts at the most. */
const GIFTS_A_HEN = 3;

const HENS = Array.from({ length: FLOCK_SIZE }, (_, hen) => hen);

export const hatchedHens = ({ hatched }: Pick<Keepsakes, 'hatched'>): number[] => HENS.filter((hen) => hen in hatched);

/** Gifts go to each hen in turn. */
export const giftsFor = (gifts: Keepsakes['gifts'], hen: number): string[] =>
  Object.keys(gifts).filter((gift) => Number(gift) % FLOCK_SIZE === hen);

/** How many of her gifts a hen wears. */
export function giftsOf({ gifts }: Pick<Keepsakes, 'gifts'>, hen: number): number {
  return Math.min(GIFTS_A_HEN, giftsFor(gifts, hen).length);
}

export interface Care {
  readonly hen: number;
  readonly kind: 'hatched' | 'fed' | 'gift';
}

/** A run in which nothing was found or done earns nothing, however often Done was pressed. */
export const earnsCare = (items: readonly Item[]): boolean =>
  items.some(({ result }) => result === 'right' || result === 'measured');

/**
 * What finishing does. A playtime hatches a chicken or, once all are out, brings a gift. A run hatches one only on a
 * day when none has hatched, so that the nine last more than an afternoon; otherwise it feeds one, by `seed`.
 */
export function careFor(keepsakes: Keepsakes, finished: 'run' | 'playtime', day: string, seed = 0): Care {
  const out = hatchedHens(keepsakes);
  const egg = HENS.find((hen) => !out.includes(hen));
  if (egg !== undefined && (finished === 'playtime' || !Object.values(keepsakes.hatched).includes(day)))
    return { hen: egg, kind: 'hatched' };
  if (finished === 'playtime') return { hen: Object.keys(keepsakes.gifts).length % FLOCK_SIZE, kind: 'gift' };
  return { hen: out[Math.abs(seed) % out.length] ?? 0, kind: 'fed' };
}

export function withCare({ hatched, gifts }: Keepsakes, { hen, kind }: Care, day: string): Partial<Keepsakes> {
  if (kind === 'hatched') return { hatched: { [hen]: day, ...hatched } };
  return kind === 'gift' ? { gifts: { ...gifts, [Object.keys(gifts).length]: day } } : {};
}
