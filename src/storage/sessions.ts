import type { Collection } from 'dexie';
import * as v from 'valibot';
import { attempt, db, write, type ItemsRow } from './database';
import type { Changes, Draft } from './records/fields';
import {
  SessionItemSchema,
  SessionSchema,
  type Session,
  type SessionItem,
  type SessionRecord,
} from './records/session';
import { stamped, withChanges } from './stamp';
import { tallyItems } from './tally';

export type SessionDraft = Draft<v.InferInput<typeof SessionSchema>>;

/** A session and its items, as they are stored. */
export interface SessionRows {
  session: Session;
  items: ItemsRow;
}

export function sessionRows(record: SessionRecord, items: SessionItem[]): SessionRows {
  return {
    session: { ...record, itemCount: items.length, tallies: tallyItems(items) },
    items: { id: record.id, json: JSON.stringify(items) },
  };
}

export async function putSessionRows(rows: readonly SessionRows[]): Promise<void> {
  await db.sessions.bulkPut(rows.map((row) => row.session));
  await db.items.bulkPut(rows.map((row) => row.items));
}

export function clientSessions(clientId: string): Collection<Session, string> {
  return db.sessions.where('[clientId+startedAt]').between([clientId, ''], [clientId, '\uffff']);
}

/** Oldest first, without reading any item. With `latest`, only that many of the newest. */
export function sessionsOf(clientId: string, latest?: number): Promise<Session[]> {
  return attempt(async () => {
    const all = clientSessions(clientId);
    const sessions = await (latest === undefined ? all : all.reverse().limit(latest)).toArray();
    // The index is in the order of the wall clock, which repeats an hour each fall.
    return sessions.sort((a, b) => Date.parse(a.startedAt) - Date.parse(b.startedAt));
  }, []);
}

export function sessionsOfGroup(groupId: string): Promise<Session[]> {
  return attempt(() => db.sessions.where({ groupId }).sortBy('seat'), []);
}

export function getSession(id: string): Promise<Session | null> {
  return attempt(async () => (await db.sessions.get(id)) ?? null, null);
}

/** Adds sessions, with any items that they already have: all of them or none. */
export function addSessions(
  drafts: readonly (SessionDraft & { items?: readonly SessionItem[] })[],
): Promise<Session[] | undefined> {
  return write(async () => {
    const rows = drafts.map((draft) =>
      sessionRows(stamped(SessionSchema, draft), v.parse(v.array(SessionItemSchema), draft.items ?? [])),
    );
    await putSessionRows(rows);
    return rows.map((row) => row.session);
  });
}

export function updateSession(id: string, changes: Changes<SessionRecord>): Promise<Session | undefined> {
  return write(async () => {
    const saved = await db.sessions.get(id);
    if (!saved) return undefined;
    const record = stamped(SessionSchema, withChanges<SessionRecord>(saved, changes), saved);
    const session = { ...record, itemCount: saved.itemCount, tallies: saved.tallies };
    await db.sessions.put(session);
    return session;
  });
}
