/** When a change was made, and where: nine base-36 digits of milliseconds, then a device id. Stamps compare as text. */
export type Stamp = string;

/** The stamp of a field that a change only repeats. It loses to every other. */
export const UNCHANGED: Stamp = '';

const DIGITS = 9;
/** Far beyond any real clock, and leaves room for later stamps. */
const LATEST_MS = 36 ** DIGITS / 2;

const digits = (number: number): string =>
  Math.floor(Math.min(Math.max(number, 0), LATEST_MS))
    .toString(36)
    .padStart(DIGITS, '0');

/** The stamp of what version 1 saved at this time. It names no device. */
export const version1Stamp = (updatedAt: number): Stamp => digits(updatedAt);

/** A stamp that loses to any edit. Among themselves, such stamps go by their numbers. */
export const weakStamp = (...numbers: number[]): Stamp => `-${numbers.map(digits).join('')}`;

export const deviceOf = (stamp: Stamp): string => (stamp.startsWith('-') ? '' : stamp.slice(DIGITS));

/** The stamp of an edit made now: the clock's time, or just after `last` if the clock is behind that. */
export function stampAfter(last: Stamp, now: number, device: string): Stamp {
  const time = Math.max(now, parseInt(last.slice(0, DIGITS) || '0', 36) + 1);
  return time.toString(36).padStart(DIGITS, '0') + device;
}
