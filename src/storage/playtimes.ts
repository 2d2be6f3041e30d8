import { listLocal, readLocalText, writeLocal } from './local';
import type { SessionItem, SessionRecord } from './records/session';
import type { SessionEdit } from './sessions';

/** A playtime is a session whose `clientId` is a player's id. */
export interface Playtime {
  readonly record: SessionRecord;
  readonly items: readonly SessionItem[];
}

const read = (key: string): Playtime => JSON.parse(readLocalText(key) ?? '{"items":[]}') as Playtime;

/** Oldest first. */
export function playtimesOf(playerId: string): Promise<Playtime[]> {
  return Promise.resolve(listLocal(`playtime/${playerId}/`).sort().map(read));
}

export function savePlaytime({ after, items = [] }: SessionEdit): Promise<void> {
  const key = `playtime/${after.clientId}/${after.startedAt}`;
  writeLocal(key, {
    record: after,
    items: [...new Map([...read(key).items, ...items].map((item) => [item.id, item])).values()],
  });
  return Promise.resolve();
}
