import * as v from 'valibot';
import { stampAll, stampChanges, unstamped, type TextEdit } from './change';
import { findSessions, type SessionQuery } from './door';
import { stampGame } from './games';
import { newId } from './id';
import { stampCorrections } from './items';
import { readForTab, writeForTab } from './local';
import { unionsOf } from './merge';
import type { Place } from './place';
import { withChanges, type Changes, type Draft } from './records/fields';
import type { SavedGame } from './records/game';
import type { ItemParts } from './records/itemParts';
import { SessionSchema, type Session, type SessionItem, type SessionRecord } from './records/session';
import { checked, type StoredSession } from './records/stored';
import type { SessionRow } from './rows';
import { readThenSave, save } from './saving';
import { nextStamp, observe } from './clock';
import { weakStamp, type Stamp } from './stamp';

export type SessionDraft = Draft<v.InferInput<typeof SessionSchema>> & { items?: readonly SessionItem[] };

export interface SessionEdit {
  /** Missing for a new session. */
  before?: SessionRecord;
  after: SessionRecord;
  /** New or changed items. */
  items?: readonly SessionItem[];
  /** By an item's id, those of its changes that must stand whatever copy of it comes later. */
  corrections?: Readonly<Record<string, ItemParts>>;
}

const STAMPS_KEY = 'last-stamps';
const StampsSchema = v.record(v.string(), v.string());

function plainSession({ openSince, ...row }: SessionRow): Session {
  const { steps, quickNotes = [], home = false, ...session } = unstamped(row);
  const whole = steps.map(({ status = 'waiting', activeMs = 0, ...step }) => ({ ...step, status, activeMs }));
  return { ...session, steps: whole, quickNotes, home };
}

/** Oldest first. The index cannot give that order, since the wall clock repeats an hour each fall. */
async function find(query: SessionQuery, place?: Place): Promise<Session[]> {
  const sessions = (await findSessions(query, place)).map(plainSession);
  return sessions.sort((a, b) => Date.parse(a.startedAt) - Date.parse(b.startedAt));
}

/** Oldest first, without reading any item. With `latest`, only that many of the newest. */
export async function sessionsOf(clientId: string, latest?: number, place?: Place): Promise<Session[]> {
  const sessions = await find({ clientId, latest }, place);
  return sessions.slice(Math.max(0, sessions.length - (latest ?? Infinity)));
}

export async function sessionsOfGroup(groupId: string): Promise<Session[]> {
  return (await find({ groupId })).sort((a, b) => (a.seat ?? 0) - (b.seat ?? 0));
}

/** The sessions that have not ended and are not from home, oldest first. */
export function openSessions(): Promise<Session[]> {
  return find({ open: true });
}

export async function getSession(id: string): Promise<Session | null> {
  return (await find({ id }))[0] ?? null;
}

/** A record without the totals that a read adds to it. */
function ownFields(record: SessionRecord): SessionRecord {
  const { itemCount, tallies, ...fields } = record as Session;
  return fields;
}

/** An edit as a record that can be merged. The session is stamped last, so its stamps are never behind its items'. */
export function stampEdit({ before, after, items = [], corrections }: SessionEdit, texts?: TextEdit[]): StoredSession {
  const stamped = items.map((item) => {
    const [stamp, parts] = [nextStamp(after.id), corrections?.[item.id]];
    return { ...item, stamp, ...(parts && { corrections: stampCorrections(parts, stamp) }) };
  });
  const fields = { ...ownFields(after), updatedAt: Date.now() };
  const session = stampChanges('session', before && ownFields(before), fields, nextStamp(after.id), texts);
  return { ...session, ...unionsOf({ quickNotes: after.quickNotes, items: stamped }) };
}

/** Saves edits and games together. They are noted before this returns, and held if the database fails. */
export function saveSessions(
  edits: readonly SessionEdit[],
  games: readonly SavedGame[] = [],
  place?: Place,
): Promise<void> {
  // A tab goes on after a reload without reading its session, and the clock may have been put back meanwhile.
  const lastStamps = readForTab(STAMPS_KEY, StampsSchema) ?? {};
  for (const [id, stamp] of Object.entries(lastStamps)) observe(id, stamp);
  const sessions = edits.map((edit) => stampEdit(edit));
  const stamps = sessions.map(({ id, stamps }) => [id, stamps['/updatedAt'] ?? stamps['*']] as const);
  writeForTab(STAMPS_KEY, { ...lastStamps, ...Object.fromEntries(stamps) });
  return save([...sessions, ...games.map(stampGame)], place).then(() => undefined);
}

export function updateSession(id: string, changes: Changes<SessionRecord>): Promise<Session | undefined> {
  return readThenSave(
    () => getSession(id),
    (before) => {
      if (!before) return undefined;
      const after = { ...before, ...withChanges<SessionRecord>(before, changes) };
      return save([stampEdit({ before, after })]).then(() => after);
    },
  );
}

/** Writes the note in place of the versions that the edit names. Any other version stays beside the new one. */
export function writeSessionText(
  session: Session,
  edit: TextEdit,
  also: Partial<SessionRecord> = {},
): Promise<unknown> {
  return save([stampEdit({ before: session, after: { ...session, ...also } }, [edit])]);
}

function stampWhole(record: SessionRecord, items: readonly SessionItem[], stamp: Stamp): StoredSession {
  const session = stampAll('session', { ...ownFields(record), updatedAt: Date.now() }, stamp);
  const placed = items.map((item, place) => ({ ...item, stamp, place }));
  return checked({ ...session, ...unionsOf({ quickNotes: record.quickNotes, items: placed }) });
}

/** A whole session, stamped but not saved, for adding with other records through `mergeIn`. */
export function stampSession({ items = [], ...draft }: SessionDraft): StoredSession {
  const record = v.parse(SessionSchema, { ...draft, id: draft.id ?? newId() });
  return stampWhole(record, items, nextStamp(record.id));
}

/** A day's results from home. Their stamp says how far the day had got, so it needs no clock and loses to any edit. */
export function fromHome(record: SessionRecord, items: readonly SessionItem[]): StoredSession {
  const activeMs = record.steps.reduce((sum, step) => sum + step.activeMs, 0);
  return stampWhole(record, items, weakStamp(items.length, activeMs, Date.parse(record.endedAt ?? record.startedAt)));
}
