import { base64 } from '@scure/base';
import * as v from 'valibot';
import { DEVICE } from './clock';
import { HELD, listLocal, readLocal, removeLocal, setAsideLocal, writeLocal } from './local';
import { sealText, unsealText } from './lock/seal';
import { mergeCopies } from './merge';
import { recordsPlace, type Caseload, type Place } from './place';
import { checked, type StoredRecord } from './records/stored';
import { setTrouble } from './trouble';

const PlainSchema = v.object({ version: v.literal(2), records: v.array(v.any()) });
const SealedSchema = v.object({ version: v.literal(3), sealed: v.string() });

const SEALED = `${HELD}/sealed/`;
// A tab with an earlier version would take anything else under `held/` for a client's.
const UNSEALED = { plain: { start: `${HELD}/` }, playtimes: { start: `${HELD}-playtimes/` } };
const startOf = (place: Place): string => (typeof place === 'string' ? UNSEALED[place].start : `${SEALED}${place.id}/`);

type Notes = Map<string, StoredRecord[]>;

/** A note never changes once it is written, so each is parsed once. What was decrypted goes when its key does. */
const parsed = new WeakMap<object, Notes>();
let written = 0;

const unsealed = (caseload: Caseload): v.GenericSchema<unknown, { records: StoredRecord[] }> =>
  v.pipe(
    SealedSchema,
    v.transform(({ sealed }) => unsealText(caseload.key, startOf(caseload), base64.decode(sealed))),
    v.transform((json) => ({ records: JSON.parse(json) as StoredRecord[] })),
  );

function readNote(place: Place, key: string): StoredRecord[] {
  const stored = readLocal<{ records: StoredRecord[] }>(key, typeof place === 'string' ? PlainSchema : unsealed(place));
  try {
    if (stored.status === 'found') return stored.value.records.map(checked);
  } catch {
    // A record that breaks its schema makes the note a damaged one.
  }
  if (stored.status === 'empty') return [];
  setAsideLocal(key);
  setTrouble('refused', true);
  return [];
}

/** The changes that no tab has got into a place yet, by the key of their note, oldest first within a tab. */
export function heldNotes(place: Place): Notes {
  const isOwn = (key: string): boolean => !key.endsWith('/set-aside') && (place !== 'plain' || !key.startsWith(SEALED));
  const keys = listLocal(startOf(place)).filter(isOwn).sort();
  const owner = typeof place === 'string' ? UNSEALED[place] : place;
  const notes = new Map(keys.map((key) => [key, parsed.get(owner)?.get(key) ?? readNote(place, key)]));
  parsed.set(owner, notes);
  return new Map(notes);
}

/** One copy of each record that has changes waiting. */
export function heldRecords(place: Place = recordsPlace()): StoredRecord[] {
  return mergeCopies([...heldNotes(place).values()].flat());
}

function writeNote(place: Place, records: readonly StoredRecord[]): { key: string; lasts: boolean } {
  const key = `${startOf(place)}${DEVICE}-${String(written++).padStart(8, '0')}`;
  if (typeof place === 'string') return { key, lasts: writeLocal(key, { version: 2, records }) };
  const sealed = base64.encode(sealText(place.key, startOf(place), JSON.stringify(records)));
  return { key, lasts: writeLocal(key, { version: 3, sealed }) };
}

/**
 * Notes changes in local storage at once, because a page that closes takes its unfinished database writes with it.
 * They are stamped already, so a note that is replayed long after does no harm. Gives whether the note outlasts the page.
 */
export function hold(place: Place, records: readonly StoredRecord[]): boolean {
  return writeNote(place, records).lasts;
}

/** Puts all notes into one, so that a long spell without the database does not fill local storage. */
export function gatherHeld(place: Place): void {
  const notes = heldNotes(place);
  if (notes.size < 2) return;
  const { key, lasts } = writeNote(place, mergeCopies([...notes.values()].flat()));
  for (const spent of lasts ? notes.keys() : [key]) removeLocal(spent);
}

/** Drops the held changes that `isGone` picks, so that nothing of a deleted record stays behind. */
export function dropHeld(place: Place, isGone: (record: StoredRecord) => boolean): void {
  for (const [key, records] of heldNotes(place)) {
    const kept = records.filter((record) => !isGone(record));
    if (kept.length === records.length) continue;
    removeLocal(key);
    if (kept.length > 0) hold(place, kept);
  }
}
