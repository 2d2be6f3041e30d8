import { newId } from './id';
import { stampAfter, UNCHANGED, type Stamp } from './stamp';

/** Each open page counts as a device, so that two tabs never make the same stamp. */
export const DEVICE = newId().slice(0, 6);

/** The highest stamp that this page has seen on each record. Kept by record, so that a wrong clock affects no others. */
const seen = new Map<string, Stamp>();

export function observe(id: string, stamp: Stamp): void {
  if (stamp > (seen.get(id) ?? UNCHANGED) && !stamp.startsWith('-')) seen.set(id, stamp);
}

/** A hybrid logical clock: an edit always comes after what this page has seen of its record. */
export function nextStamp(id: string): Stamp {
  const stamp = stampAfter(seen.get(id) ?? UNCHANGED, Date.now(), DEVICE);
  seen.set(id, stamp);
  return stamp;
}
