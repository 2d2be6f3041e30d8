import * as v from 'valibot';
import { itemsOf } from '../../storage/items';
import { readLocalOr, removeLocal, writeLocal } from '../../storage/local';
import type { Client } from '../../storage/records/client';
import { count, id } from '../../storage/records/fields';
import type { SessionItem, SessionRecord } from '../../storage/records/session';
import { getSession } from '../../storage/sessions';
import { clients } from '../../storage/shelves';
import { RESUMES_WITHIN_MS } from './resuming';

const KEY = 'sitting';

const MOST_ASIDE = 10;

const GameSchema = v.object({ step: count, match: v.unknown() });

/** Which records are open on this device, and the game on the table. It holds no name. */
const BookmarkSchema = v.object({
  version: v.literal(1),
  sessionIds: v.array(id),
  game: v.optional(GameSchema),
  /** The games of sessions that were left open while another was taken up. */
  aside: v.optional(v.array(v.object({ sessionIds: v.array(id), game: GameSchema }))),
  /** When the session came on screen, until the therapist leaves it. */
  handedOverAt: v.optional(count),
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
  const last = readBookmark();
  const isWanted = (kept: Pick<Bookmark, 'sessionIds'>): boolean => String(kept.sessionIds) === String(sessionIds);
  if (isWanted(last)) return;
  const games = [...(last.aside ?? []), ...(last.game ? [{ sessionIds: last.sessionIds, game: last.game }] : [])];
  const aside = games.filter((kept) => !isWanted(kept)).slice(-MOST_ASIDE);
  writeLocal(KEY, { version: 1, sessionIds, game: games.find(isWanted)?.game, aside });
}

export function bookmarkGame(game: Bookmark['game']): void {
  writeLocal(KEY, { ...readBookmark(), game });
}

export function clearBookmark(): void {
  const { aside } = readBookmark();
  if (aside?.length) writeLocal(KEY, { version: 1, sessionIds: [], aside });
  else removeLocal(KEY);
}

export function handOver(): void {
  writeLocal(KEY, { ...readBookmark(), handedOverAt: Date.now() });
}

export function takeBack(): void {
  const { handedOverAt, ...bookmark } = readBookmark();
  if (handedOverAt !== undefined) writeLocal(KEY, bookmark);
}

/** Whether a client may be holding the device. A session that was cut off hours ago no longer says so. */
export function isHandedOver(): boolean {
  const { handedOverAt } = readBookmark();
  return handedOverAt !== undefined && Date.now() - handedOverAt < RESUMES_WITHIN_MS;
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
