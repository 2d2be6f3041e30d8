import { changedParts, stampChanges } from './change';
import { findEach, findRecord } from './door';
import type { Place } from './place';
import { withChanges, type Changes } from './records/fields';
import type { ItemParts } from './records/itemParts';
import type { SessionItem } from './records/session';
import type { StoredItem, StoredSession } from './records/stored';
import { plainItem, plainItems } from './rows';
import { readThenSave, save } from './saving';
import { nextStamp } from './clock';
import type { Stamp } from './stamp';

/** In the order in which they were played, with the therapist's corrections. */
export async function itemsOf(sessionId: string): Promise<SessionItem[]> {
  return (await itemsOfEach([sessionId])).flat();
}

/** The items of several sessions in one read, which costs far less than a read for each. */
export async function itemsOfEach(sessionIds: string[], place?: Place): Promise<SessionItem[][]> {
  return (await findEach('session', sessionIds, place)).map((session) => plainItems(session?.items ?? []));
}

/** A session's items, and by an item's id the names of its parts that have been corrected. */
export async function itemsToPlayOn(
  sessionId: string,
): Promise<{ items: SessionItem[]; corrected: Record<string, string[]> }> {
  const items = (await findRecord('session', sessionId))?.items ?? [];
  const corrected = items.flatMap(({ id, corrections }) =>
    corrections ? [[id, Object.keys(corrections)] as const] : [],
  );
  return { items: plainItems(items), corrected: Object.fromEntries(corrected) };
}

export function stampCorrections(parts: ItemParts, stamp: Stamp): StoredItem['corrections'] {
  return Object.fromEntries(
    Object.entries(parts).map(([name, value]) => [name, value === undefined ? { stamp } : { stamp, value }]),
  );
}

function correction(session: StoredSession, item: StoredItem, changes: Changes<SessionItem>): StoredSession {
  const stamp = nextStamp(session.id);
  const before = plainItem(item);
  const corrections = stampCorrections(changedParts(before, withChanges(before, changes)), stamp);
  const fields = { ...session, updatedAt: Date.now() };
  return { ...stampChanges('session', fields, fields, stamp), items: [{ ...item, corrections }] };
}

/** Each corrected part stands, whatever copy of the item comes later. */
export function correctItem(sessionId: string, itemId: string, changes: Changes<SessionItem>): Promise<unknown> {
  return readThenSave(
    () => findRecord('session', sessionId),
    (session) => {
      const item = session?.items.find(({ id }) => id === itemId);
      return session && item && save([correction(session, item, changes)]);
    },
  );
}
