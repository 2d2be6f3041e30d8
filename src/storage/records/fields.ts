import * as v from 'valibot';

export const id = v.pipe(v.string(), v.nonEmpty(), v.maxLength(100));
export const count = v.pipe(v.number(), v.integer(), v.minValue(0));

/** ISO 8601 with the offset of the place where it happened. */
export const timestamp = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((text) => !Number.isNaN(Date.parse(text))),
);

/** `updatedAt` is in milliseconds since 1970. When a backup is merged, the later version of a record wins. */
export const recordFields = { id, updatedAt: count };

/** A record as it is first handed in: the store stamps it, and gives it an id if it has none. */
export type Draft<Input> = Omit<Input, 'id' | 'updatedAt'> & { id?: string };

/** Some fields' new values, or a function that works them out from the record as it is stored at that moment. */
export type Changes<Saved> = Partial<Saved> | ((saved: Saved) => Partial<Saved>);
