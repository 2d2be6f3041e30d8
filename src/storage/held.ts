import * as v from 'valibot';
import { HELD, listLocal, readLocal, removeLocal, setAsideLocal, writeLocal } from './local';
import { mergeCopies } from './merge';
import { checked, type StoredRecord } from './records/stored';
import { DEVICE } from './clock';

const NoteSchema = v.object({ version: v.literal(2), records: v.array(v.any()) });

/** A note never changes once it is written, so each is parsed once. */
let parsed = new Map<string, StoredRecord[]>();
let written = 0;

function readNote(key: string): StoredRecord[] {
  const stored = readLocal(key, NoteSchema);
  try {
    if (stored.status === 'found') return stored.value.records.map(checked);
  } catch {
    // A record that breaks its schema makes the note a damaged one.
  }
  if (stored.status !== 'empty') setAsideLocal(key);
  return [];
}

/** The changes that no tab has got into the database yet, by the key of their note, oldest first within a tab. */
export function heldNotes(): Map<string, StoredRecord[]> {
  const keys = listLocal(HELD).filter((key) => !key.endsWith('/set-aside'));
  parsed = new Map(keys.sort().map((key) => [key, parsed.get(key) ?? readNote(key)]));
  return new Map(parsed);
}

/** One copy of each record that has changes waiting. */
export function heldRecords(): StoredRecord[] {
  return mergeCopies([...heldNotes().values()].flat());
}

function writeNote(records: readonly StoredRecord[]): { key: string; lasts: boolean } {
  const key = `${HELD}${DEVICE}-${String(written++).padStart(8, '0')}`;
  return { key, lasts: writeLocal(key, { version: 2, records }) };
}

/**
 * Notes changes in local storage at once, because a page that closes takes its unfinished database writes with it.
 * They are stamped already, so a note that is replayed long after does no harm. Gives whether the note outlasts the page.
 */
export function hold(records: readonly StoredRecord[]): boolean {
  return writeNote(records).lasts;
}

/** Puts all notes into one, so that a long spell without the database does not fill local storage. */
export function gatherHeld(): void {
  const notes = heldNotes();
  if (notes.size < 2) return;
  const { key, lasts } = writeNote(mergeCopies([...notes.values()].flat()));
  for (const spent of lasts ? notes.keys() : [key]) removeLocal(spent);
}

/** Drops the held changes that `isGone` picks, so that nothing of a deleted record stays behind. */
export function dropHeld(isGone: (record: StoredRecord) => boolean): void {
  for (const [key, records] of heldNotes()) {
    const kept = records.filter((record) => !isGone(record));
    if (kept.length === records.length) continue;
    removeLocal(key);
    if (kept.length > 0) hold(kept);
  }
}
