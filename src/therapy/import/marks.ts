import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { canonical } from '../../storage/cells';
import type { Imported } from '../../storage/records/imported';

/** What all the marks of one import share. */
export type Occasion = Pick<Imported, 'id' | 'time' | 'order'>;
export type Marked = { imported?: Imported };

/** Enough to know a value again, so that a name which she has replaced by an alias is not left to be read. */
export const digest = (value: unknown): string =>
  bytesToHex(sha256(utf8ToBytes(canonical(value ?? null))).subarray(0, 8));

const digests = (fields: object): Record<string, string> =>
  Object.fromEntries(Object.entries(fields).map(([field, value]) => [field, digest(value)]));

/** Whether a field is as the imports left it. One that no import has written is so while it is empty. */
export const isUnedited = (record: Marked, field: string): boolean =>
  digest(Reflect.get(record, field)) === (record.imported?.after[field] ?? digest(null));

export const markOfAdded = (occasion: Occasion, key: string, fields: object): Imported => ({
  ...occasion,
  knownAs: digest(key),
  after: digests(fields),
});

export function markOfChanged(occasion: Occasion, key: string, record: Marked, changes: object): Imported {
  const replaced = [...Object.keys(changes), 'imported'].map((field) => [field, Reflect.get(record, field) ?? null]);
  const after = { ...record.imported?.after, ...digests(changes) };
  return { ...occasion, knownAs: digest(key), after, before: Object.fromEntries(replaced) as Imported['before'] };
}

/** The last import that has not been undone. */
export function latestImport(records: readonly Marked[]): Occasion | undefined {
  const marks = records.flatMap(({ imported }) => (imported && !imported.undone ? imported : []));
  return marks.sort((a, b) => b.order - a.order || Date.parse(b.time) - Date.parse(a.time))[0];
}
