import * as v from 'valibot';
import { attempt, db } from '../database';
import { readLocalOr, removeLocal, writeLocal } from '../local';
import { timestamp } from '../records/fields';
import { clientSessions } from '../sessions';

const KEY = 'last-backup';
const DUE_AFTER_MS = 7 * 24 * 60 * 60 * 1000;
const Schema = v.nullable(v.object({ version: v.literal(1), time: timestamp }));

export function lastBackupTime(): string | undefined {
  return readLocalOr(KEY, Schema, null)?.time;
}

export function noteBackup(time: string): void {
  writeLocal(KEY, { version: 1, time });
}

export function forgetBackup(): void {
  removeLocal(KEY);
}

/** Due when a real client has a session that no backup holds, and the last backup is a week old or there is none. */
export function isBackupDue(now = Date.now()): Promise<boolean> {
  const last = lastBackupTime();
  const since = last ? Date.parse(last) : 0;
  return attempt(async () => {
    if (now - since < DUE_AFTER_MS) return false;
    for (const client of await db.clients.toArray()) {
      const latest = client.sample ? undefined : await clientSessions(client.id).last();
      if (latest && Math.max(latest.updatedAt, client.updatedAt) > since) return true;
    }
    return false;
  }, false);
}
