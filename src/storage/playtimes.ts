import { itemsOfEach } from './items';
import { keepPlayer } from './players';
import type { SessionItem, SessionRecord } from './records/session';
import { saveSessions, sessionsOf, type SessionEdit } from './sessions';

/** A playtime is a session whose `clientId` is a player's id. */
export interface Playtime {
  readonly record: SessionRecord;
  readonly items: readonly SessionItem[];
}

/** Oldest first. */
export async function playtimesOf(playerId: string): Promise<Playtime[]> {
  const records = await sessionsOf(playerId, undefined, 'playtimes');
  const ids = records.map(({ id }) => id);
  const items = await itemsOfEach(ids, 'playtimes');
  return records.map((record, at) => ({ record, items: items[at] ?? [] }));
}

/** The edit is noted before this returns, and held if the database fails. */
export function savePlaytime(edit: SessionEdit): Promise<void> {
  keepPlayer(edit.after.clientId);
  return saveSessions([edit], [], 'playtimes');
}
