import * as v from 'valibot';
import { isSame } from './cells';
import { observe } from './clock';
import { listLocal, readLocalOr, readLocalText, removeLocal, writeLocal } from './local';
import { merge } from './merge';
import { StoredPlayerSchema } from './records/player';
import { DeletionSchema } from './records/stamped';
import type { Stored } from './records/stored';

// Home needs its players at once, so their records lie in local storage, one to a key. Each write is a merge.

type Kind = 'player' | 'deletion';

export const PLAYERS = 'players/';

const keyOf = (kind: Kind, id: string): string => `${PLAYERS}${kind}/${id}`;

/** A record is kept as it came, with the fields that this version does not know. */
const RecordSchema = v.custom<Stored<Kind> | undefined>((record) =>
  v.is(v.variant('kind', [StoredPlayerSchema, DeletionSchema]), record),
);

const parsed = new Map<string, { text: string | null; record?: Stored<Kind> }>();
const written = new Map<string, Stored<Kind>>();

/** The same object for as long as the record is the same. */
export function readRecord<Of extends Kind>(kind: Of, id: string): Stored<Of> | undefined {
  const key = keyOf(kind, id);
  const text = readLocalText(key);
  if (parsed.get(key)?.text !== text) parsed.set(key, { text, record: readLocalOr(key, RecordSchema, undefined) });
  const record = parsed.get(key)?.record;
  for (const stamp of Object.values(record?.stamps ?? {})) observe(id, stamp);
  return record as Stored<Of> | undefined;
}

export const isDeletedPlayer = (id: string): boolean => readRecord('deletion', id)?.deleted ?? false;

export function storedPlayers(): Stored<'player'>[] {
  const start = keyOf('player', '');
  const ids = listLocal(start).flatMap((key) => (key.endsWith('/set-aside') ? [] : key.slice(start.length)));
  return ids.flatMap((id) => (isDeletedPlayer(id) ? [] : (readRecord('player', id) ?? [])));
}

/** Throws for a record that breaks its schema. A deleted player is removed, and kept out. */
export function mergeRecord(change: Stored<Kind>): void {
  v.assert(RecordSchema, change);
  const key = keyOf(change.kind, change.id);
  const before = readRecord(change.kind, change.id);
  const after = merge(before ?? change, change);
  if (!isSame(before, after) && !(change.kind === 'player' && isDeletedPlayer(change.id))) {
    writeLocal(key, after);
    written.set(key, after);
  }
  if (isDeletedPlayer(change.id)) removeLocal(keyOf('player', change.id));
}

/** Local storage has no transactions. A tab whose write was covered by another's merges it in again. */
export function mendLostWrites(): void {
  for (const [key, record] of written) {
    if (readLocalText(key) === null) written.delete(key);
    else mergeRecord(record);
  }
}
