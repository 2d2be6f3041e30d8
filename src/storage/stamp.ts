import { newId } from './id';

/** When a change was made, and where: nine base-36 digits of milliseconds, then a device id. Stamps compare as text. */
export type Stamp = string;

/** The stamp of a field that a change only repeats. It loses to every other. */
export const UNCHANGED: Stamp = '';

const DIGITS = 9;
/** Far beyond any real clock, and leaves room for later stamps. */
const LATEST_MS = 36 ** DIGITS / 2;

/** Each open page counts as a device, so that two tabs never make the same stamp. */
export const DEVICE = newId().slice(0, 6);

const digits = (number: number): string =>
  Math.floor(Math.min(Math.max(number, 0), LATEST_MS))
    .toString(36)
    .padStart(DIGITS, '0');

/** The stamp of what version 1 saved at this time. It names no device. */
export const version1Stamp = (updatedAt: number): Stamp => digits(updatedAt);

/** A stamp that loses to any edit. Among themselves, such stamps go by their numbers. */
export const weakStamp = (...numbers: number[]): Stamp => `-${numbers.map(digits).join('')}`;

export const deviceOf = (stamp: Stamp): string => (stamp.startsWith('-') ? '' : stamp.slice(DIGITS));

/** The highest stamp that this page has seen on each record. Kept by record, so that a wrong clock affects no others. */
const seen = new Map<string, Stamp>();

export function observe(id: string, stamp: Stamp): void {
  if (stamp > (seen.get(id) ?? UNCHANGED) && !stamp.startsWith('-')) seen.set(id, stamp);
}

/** A hybrid logical clock: the time now, or just after the record's last stamp if the device's clock is behind that. */
export function nextStamp(id: string): Stamp {
  const last = parseInt(seen.get(id)?.slice(0, DIGITS) ?? '0', 36);
  const stamp =
    Math.max(Date.now(), last + 1)
      .toString(36)
      .padStart(DIGITS, '0') + DEVICE;
  seen.set(id, stamp);
  return stamp;
}
