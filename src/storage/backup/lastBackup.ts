import * as v from 'valibot';
import { readLocalOr, removeLocal, writeLocal } from '../local';
import { count, timestamp } from '../records/fields';
import { sessionsOf } from '../sessions';
import { clients } from '../shelves';

const KEY = 'last-backup';
const DAY_MS = 24 * 60 * 60 * 1000;
const DUE_AFTER_MS = 7 * DAY_MS;

const Schema = v.nullable(
  v.object({
    version: v.literal(1),
    time: timestamp,
    /** The times of edits that the backup holds, but that a fast clock dated after the backup. */
    ahead: v.optional(v.array(count), []),
  }),
);

export function lastBackupTime(): string | undefined {
  return readLocalOr(KEY, Schema, null)?.time;
}

/** A backup that was made under a fast clock could be of any age. */
export function isMisdated(time: string): boolean {
  return Date.parse(time) > Date.now() + DAY_MS;
}

/** For each real client with a session, when their record and their latest session were last edited. */
async function* editTimes(): AsyncGenerator<number> {
  for (const client of await clients.all()) {
    const [latest] = client.sample ? [] : await sessionsOf(client.id, 1);
    if (!latest) continue;
    // A session that is dated in the future would hide the ones held since.
    const sessions = Date.parse(latest.startedAt) > Date.now() ? await sessionsOf(client.id) : [latest];
    yield* [client, ...sessions].map(({ updatedAt }) => updatedAt);
  }
}

export async function noteBackup(time: string): Promise<void> {
  writeLocal(KEY, { version: 1, time });
  const ahead: number[] = [];
  try {
    for await (const edited of editTimes()) if (edited > Date.now()) ahead.push(edited);
  } catch {
    // Without these times, the worst that follows is a needless reminder.
  }
  if (ahead.length > 0) writeLocal(KEY, { version: 1, time, ahead });
}

export function forgetBackup(): void {
  removeLocal(KEY);
}

/** Due when a real client has a session that no backup holds, and the last backup is a week old or there is none. */
export async function isBackupDue(now = Date.now()): Promise<boolean> {
  const last = readLocalOr(KEY, Schema, null);
  const since = last && !isMisdated(last.time) ? Date.parse(last.time) : 0;
  if (now - since < DUE_AFTER_MS) return false;
  for await (const edited of editTimes()) if (edited > since && !last?.ahead.includes(edited)) return true;
  return false;
}
