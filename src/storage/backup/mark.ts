import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import Dexie, { type ObservabilitySet } from 'dexie';
import * as v from 'valibot';
import { countRecords } from '../door';
import { newId } from '../id';
import { readLocalOr, writeLocal } from '../local';
import { digestOf, findLock } from '../lock/locks';
import { openCaseload } from '../place';
import { openSessions } from '../sessions';
import { assignments, clients, goals, groups, plans, therapists } from '../shelves';

const EDIT_KEY = 'last-session-edit';

const MARK_LENGTH = 16;

/** A backup opens only with the passphrase and the code that it was made under. */
export async function lockMark(): Promise<string | undefined> {
  const lock = await findLock(openCaseload()?.id);
  return lock && digestOf(lock).slice(0, MARK_LENGTH);
}

/**
 * A short text that changes when the records or their lock do, or null while there is no real client. It is only
 * compared for equality, so a wrong clock cannot hide new work. It is made of ids and times, and describes no one.
 */
export async function caseloadMark(): Promise<string | null> {
  const real = (await clients.all()).filter(({ sample }) => !sample);
  if (real.length === 0) return null;
  const others: { id: string; updatedAt: number }[][] = [await openSessions()];
  for (const shelf of [goals, plans, assignments, groups, therapists]) others.push(await shelf.all());
  const versions = [...real, ...others.flat()].map(({ id, updatedAt }) => `${id} ${updatedAt}`).sort();
  const whole = [versions, await countRecords(), readLocalOr(EDIT_KEY, v.string(), ''), await lockMark()];
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(whole)))).slice(0, MARK_LENGTH);
}

function noteSessionEdit(changed: ObservabilitySet): void {
  if (Object.keys(changed).some((part) => part.includes('/sessions/'))) writeLocal(EDIT_KEY, newId());
}

/** Finished sessions are too many to read for the mark, so from now on an edit to one is noted as it happens. */
export function followSessionEdits(): void {
  Dexie.on.storagemutated.unsubscribe(noteSessionEdit);
  Dexie.on.storagemutated.subscribe(noteSessionEdit);
}
