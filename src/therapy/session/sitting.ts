import * as v from 'valibot';
import { itemsOf } from '../../storage/items';
import { readLocalOr, removeLocal, writeLocal } from '../../storage/local';
import type { Client } from '../../storage/records/client';
import { count, id } from '../../storage/records/fields';
import type { SessionItem, SessionRecord } from '../../storage/records/session';
import { getSession } from '../../storage/sessions';
import { clients } from '../../storage/shelves';

const KEY = 'sitting';

/** Which records are open on this device, and the game on the table. It holds no name. */
const BookmarkSchema = v.object({
  version: v.literal(1),
  sessionIds: v.array(id),
  game: v.optional(v.object({ step: count, match: v.unknown() })),
});

type Bookmark = v.InferOutput<typeof BookmarkSchema>;

export interface Member {
  readonly client: Client;
  readonly record: SessionRecord;
  /** Those stored before this page took the session up. */
  readonly items: readonly SessionItem[];
}

/** Everyone at one session, by seat. */
export type Members = readonly [Member, ...Member[]];

/** When storage is full, play goes on with records that last only as long as the page. */
let unsaved: readonly Member[] = [];

export function readBookmark(): Bookmark {
  return readLocalOr(KEY, BookmarkSchema, { version: 1, sessionIds: [] });
}

export function setBookmark(sessionIds: string[], inMemory: readonly Member[] = []): void {
  unsaved = inMemory;
  if (String(sessionIds) !== String(readBookmark().sessionIds)) writeLocal(KEY, { version: 1, sessionIds });
}

export function bookmarkGame(game: Bookmark['game']): void {
  writeLocal(KEY, { ...readBookmark(), game });
}

export function clearBookmark(): void {
  removeLocal(KEY);
}

async function readMember(sessionId: string): Promise<Member[]> {
  const record = await getSession(sessionId);
  if (!record) return unsaved.filter((member) => member.record.id === sessionId);
  const client = await clients.get(record.clientId);
  return client && !record.endedAt ? [{ client, record, items: await itemsOf(sessionId) }] : [];
}

/** Reads no client but those who take part. */
export async function readMembers(): Promise<Members | undefined> {
  const [first, ...others] = (await Promise.all(readBookmark().sessionIds.map(readMember))).flat();
  return first && [first, ...others];
}
