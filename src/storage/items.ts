import * as v from 'valibot';
import { attempt, db, write, type ItemsRow } from './database';
import { listLocal, readLocal, removeLocal, setAsideLocal, writeLocal } from './local';
import type { Changes } from './records/fields';
import { SessionItemSchema, type Session, type SessionItem } from './records/session';
import { putSessionRows, sessionRows } from './sessions';
import { stampAfter, withChanges } from './stamp';

const UNFILED = 'unfiled/';

const UnfiledSchema = v.object({
  version: v.literal(1),
  sessionId: v.string(),
  order: v.number(),
  item: SessionItemSchema,
});

type Unfiled = v.InferOutput<typeof UnfiledSchema> & { key: string };

let lastOrder = 0;

export function unpackItems(row: ItemsRow | undefined): SessionItem[] {
  return row ? (JSON.parse(row.json) as SessionItem[]) : [];
}

/** An item in `later` takes the place of the one with its id, or else goes at the end. */
export function mergeItems(earlier: readonly SessionItem[], later: readonly SessionItem[]): SessionItem[] {
  return [...new Map([...earlier, ...later].map((item) => [item.id, item])).values()];
}

/** Items that are noted but not yet in the database. */
export function readUnfiled(): Unfiled[] {
  const entries = listLocal(UNFILED)
    .filter((key) => !key.endsWith('/set-aside'))
    .flatMap((key) => {
      const stored = readLocal(key, UnfiledSchema);
      if (stored.status === 'damaged') setAsideLocal(key);
      return stored.status === 'found' ? [{ ...stored.value, key }] : [];
    });
  return entries.sort((a, b) => a.order - b.order);
}

const itemsFor = (sessionId: string, unfiled: Unfiled[]): SessionItem[] =>
  unfiled.filter((entry) => entry.sessionId === sessionId).map((entry) => entry.item);

/** Drops the noted items of deleted sessions, or all of them. */
export function forgetUnfiled(sessionIds?: readonly string[]): void {
  const starts = sessionIds?.map((id) => `${UNFILED}${id}/`) ?? [UNFILED];
  for (const key of listLocal(UNFILED)) if (starts.some((start) => key.startsWith(start))) removeLocal(key);
}

async function rewriteItems(session: Session, items: SessionItem[]): Promise<void> {
  await putSessionRows([sessionRows({ ...session, updatedAt: stampAfter(session) }, items)]);
}

/** Moves noted items into the database: the newest, and any that a closed page or a full disk left behind. */
export async function fileItems(): Promise<boolean> {
  if (readUnfiled().length === 0) return true;
  const filed = await write(async () => {
    const unfiled = readUnfiled();
    for (const sessionId of new Set(unfiled.map((entry) => entry.sessionId))) {
      const session = await db.sessions.get(sessionId);
      if (!session) continue;
      await rewriteItems(session, mergeItems(unpackItems(await db.items.get(sessionId)), itemsFor(sessionId, unfiled)));
    }
    return unfiled;
  });
  for (const { key } of filed ?? []) removeLocal(key);
  return filed !== undefined;
}

/**
 * Keeps an item, in place of any with its id. It is noted in local storage before this returns,
 * because a page that closes takes its unfinished database writes with it.
 */
export function saveItem(sessionId: string, item: SessionItem): Promise<boolean> {
  lastOrder = Math.max(Date.now(), lastOrder + 1);
  const entry = v.parse(UnfiledSchema, { version: 1, sessionId, order: lastOrder, item });
  writeLocal(`${UNFILED}${sessionId}/${lastOrder}/${item.id}`, entry);
  return fileItems();
}

export function correctItem(sessionId: string, itemId: string, changes: Changes<SessionItem>): Promise<unknown> {
  return write(async () => {
    const session = await db.sessions.get(sessionId);
    if (!session) return;
    const items = unpackItems(await db.items.get(sessionId));
    await rewriteItems(
      session,
      items.map((item) => (item.id === itemId ? v.parse(SessionItemSchema, withChanges(item, changes)) : item)),
    );
  });
}

/** In the order in which they ended. */
export async function itemsOf(sessionId: string): Promise<SessionItem[]> {
  const unfiled = itemsFor(sessionId, readUnfiled());
  return mergeItems(unpackItems(await attempt(() => db.items.get(sessionId), undefined)), unfiled);
}
