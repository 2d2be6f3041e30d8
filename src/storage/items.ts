import { changedFields, stampChanges } from './change';
import { findEach, findRecord } from './door';
import { withChanges, type Changes } from './records/fields';
import type { SessionItem } from './records/session';
import type { StoredItem, StoredSession } from './records/stored';
import { plainItem } from './rows';
import { readThenSave, save } from './saving';
import { nextStamp } from './clock';

/** In the order in which they were played, with the therapist's corrections. */
export async function itemsOf(sessionId: string): Promise<SessionItem[]> {
  return (await findRecord('session', sessionId))?.items.map(plainItem) ?? [];
}

/** The items of several sessions in one read, which costs far less than a read for each. */
export async function itemsOfEach(sessionIds: string[]): Promise<SessionItem[][]> {
  return (await findEach('session', sessionIds)).map((session) => session?.items.map(plainItem) ?? []);
}

function correction(session: StoredSession, item: StoredItem, changes: Changes<SessionItem>): StoredSession {
  const stamp = nextStamp(session.id);
  const before = plainItem(item);
  const changed = Object.entries(changedFields(before, withChanges(before, changes)));
  const corrections = Object.fromEntries(
    changed.map(([field, value]) => [field, value === undefined ? { stamp } : { stamp, value }]),
  );
  const fields = { ...session, updatedAt: Date.now() };
  return { ...stampChanges('session', fields, fields, stamp), items: [{ ...item, corrections }] };
}

/** Each corrected field stands, whatever copy of the item comes later. */
export function correctItem(sessionId: string, itemId: string, changes: Changes<SessionItem>): Promise<unknown> {
  return readThenSave(
    () => findRecord('session', sessionId),
    (session) => {
      const item = session?.items.find(({ id }) => id === itemId);
      return session && item && save([correction(session, item, changes)]);
    },
  );
}
