import * as v from 'valibot';

export const id = v.pipe(v.string(), v.nonEmpty(), v.maxLength(100));
export const count = v.pipe(v.number(), v.integer(), v.minValue(0));

/** ISO 8601 with the offset of the place where it happened. */
export const timestamp = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((text) => !Number.isNaN(Date.parse(text))),
);

/** A day on the wall, as YYYY-MM-DD. */
export const day = v.pipe(v.string(), v.isoDate());

/** Monday is 1 and Sunday is 7. */
export const weekdays = v.array(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(7)));

/** The most that can be typed, in characters. Longer values from version 1 still open whole. */
export const LONGEST_NAME = 80;
export const LONGEST_TEXT = 20_000;

/** `updatedAt` is the device's clock at the last edit, in milliseconds since 1970. Merging goes by stamps instead. */
export const recordFields = { id, updatedAt: count };

/** A record as it is first handed in: the store stamps it, and gives it an id if it has none. */
export type Draft<Input> = Omit<Input, 'id' | 'updatedAt'> & { id?: string };

/** Some fields' new values, or a function that works them out from the record as it is stored at that moment. */
export type Changes<Saved> = Partial<Saved> | ((saved: Saved) => Partial<Saved>);

/** One version of a text. */
export interface TextVersion {
  stamp: string;
  text: string;
}

/** The versions of each text that no edit has replaced, newest first. Two that differ have collided. */
export interface WithTexts<Field extends string> {
  versions?: Partial<Record<Field, TextVersion[]>>;
}

export function withChanges<Saved extends { id: string }>(saved: Saved, changes: Changes<Saved>): Saved {
  return { ...saved, ...(typeof changes === 'function' ? changes(saved) : changes), id: saved.id };
}
