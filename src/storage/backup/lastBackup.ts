import * as v from 'valibot';
import { newListeners } from '../listeners';
import { onLocalChange, readLocalOr, removeLocal, writeLocal } from '../local';
import { openCaseload } from '../place';
import { timestamp } from '../records/fields';
import { sessionsOf } from '../sessions';
import { clients, goals } from '../shelves';
import { localTimestamp } from '../time';
import { caseloadMark, lockMark } from './mark';

const KEY = 'last-backup';
const MINUTE_MS = 60 * 1000;
const DUE_AFTER_MS = 7 * 24 * 60 * MINUTE_MS;
/** Someone who is still typing in her first clients is left in peace for this long. */
const SETTLING_IN_MS = 60 * MINUTE_MS;

const Schema = v.nullable(
  v.object({
    version: v.literal(1),
    time: timestamp,
    /** Null if the backup held no real client. Missing if an earlier version made it. */
    mark: v.nullish(v.string()),
    caseload: v.optional(v.string()),
    lock: v.optional(v.string()),
    misdated: v.optional(v.boolean()),
  }),
);

/** When a backup began, and what the records were then. */
export interface Snapshot {
  time: string;
  mark: string | null;
  /** The caseload's id, and the mark of its lock. Samples have neither. */
  caseload?: string;
  lock?: string;
}

export type Reminder = { why: 'none' } | { why: 'old' | 'misdated' | 'oldLock' | 'beforeLock'; time: string };

const listeners = newListeners();

/** Calls back when a backup is noted or forgotten, in this tab or another. */
export function onBackupNoted(listener: () => void): () => void {
  const stops = [listeners.add(listener), onLocalChange(KEY, listener)];
  return () => stops.forEach((stop) => stop());
}

/** The backup of a caseload that was erased or set aside says nothing of this one. */
function lastBackup(): v.InferOutput<typeof Schema> {
  const last = readLocalOr(KEY, Schema, null);
  return last?.caseload && last.caseload !== openCaseload()?.id ? null : last;
}

export function lastBackupTime(): string | undefined {
  const last = lastBackup();
  // A backup of the samples is none of a real caseload.
  return openCaseload() && last?.mark === null && !last.caseload ? undefined : last?.time;
}

/** Taken before the records are read, so that what is saved meanwhile counts as new. */
export async function takeSnapshot(): Promise<Snapshot> {
  return { time: localTimestamp(), caseload: openCaseload()?.id, lock: await lockMark(), mark: await caseloadMark() };
}

/** Call it only once the file is known to have arrived. */
export function noteBackup(snapshot: Snapshot): void {
  writeLocal(KEY, { version: 1, ...snapshot });
  listeners.tell();
}

/** For when the caseload is erased. */
export function forgetBackup(): void {
  removeLocal(KEY);
  listeners.tell();
}

async function needsFirstBackup(now: number): Promise<boolean> {
  const real = (await clients.all()).filter(({ sample }) => !sample);
  const isSettled = ({ updatedAt }: { updatedAt: number }): boolean => Math.abs(now - updatedAt) >= SETTLING_IN_MS;
  if (real.some(isSettled)) return true;
  for (const { id } of real)
    if ((await sessionsOf(id, 1)).length > 0 || (await goals.ofClient(id)).some(isSettled)) return true;
  return false;
}

/** Why a real caseload needs a backup, if it does. One that only lacks new work is good for a week. */
export async function backupReminder(now = Date.now()): Promise<Reminder | null> {
  const last = lastBackup();
  if (!last || last.mark === null) return (await needsFirstBackup(now)) ? { why: 'none' } : null;
  if (last.mark === undefined) return (await caseloadMark()) ? { why: 'beforeLock', time: last.time } : null;
  if (last.lock && last.lock !== (await lockMark())) return { why: 'oldLock', time: last.time };

  const age = now - Date.parse(last.time);
  // A backup from a fast clock could be of any age. That is written down, since its time will come and look recent.
  const misdated = last.misdated || age < -MINUTE_MS;
  if (misdated && !last.misdated) writeLocal(KEY, { ...last, misdated });
  if (!misdated && age < DUE_AFTER_MS) return null;

  const mark = await caseloadMark();
  if (mark === null || (!misdated && mark === last.mark)) return null;
  return { why: misdated ? 'misdated' : 'old', time: last.time };
}
