import { stampAll } from './change';
import { nextStamp } from './clock';
import { newId } from './id';
import { forgetInheritance } from './inheritance';
import { mergeRecord, readRecord } from './playerRecords';
import { allPlayers, FIRST, keepPlayer, playersChanged, updatePlayer } from './players';
import { MOST_PLAYERS, type Player } from './records/player';
import type { StoredDeletion } from './records/stored';
import { save } from './saving';

/** The chickens that none of these players has. */
export function freeHens(players: readonly Pick<Player, 'hen'>[]): number[] {
  return Array.from({ length: MOST_PLAYERS }, (_, hen) => hen).filter((hen) => !players.some((one) => one.hen === hen));
}

/** Gives the new player's id, or nothing if there is no room. A chicken that is taken gives way to a free one. */
export function addPlayer(fields: Partial<Pick<Player, 'hen' | 'name' | 'age'>> = {}): string | undefined {
  const players = allPlayers();
  if (players.length >= MOST_PLAYERS) return undefined;
  for (const { id } of players) keepPlayer(id);
  const free = freeHens(players);
  const hen = free.find((one) => one === fields.hen) ?? free[0];
  const id = newId();
  updatePlayer(id, { ...fields, hen, addedAt: Math.max(Date.now(), ...players.map(({ addedAt }) => addedAt + 1)) });
  return id;
}

/** The fact that a player is deleted, or brought back, stamped after any earlier one. */
export function deletionOf(id: string, deleted: boolean): StoredDeletion {
  readRecord('deletion', id);
  return stampAll('deletion', { id, deleted, updatedAt: Date.now() }, nextStamp(id));
}

/** Deletes a player with all their playtimes. Only the id and a stamp are left. */
export function deletePlayer(id: string): Promise<boolean> {
  const deletion = deletionOf(id, true);
  const saved = save([deletion], 'playtimes');
  mergeRecord(deletion);
  if (id === FIRST) forgetInheritance();
  playersChanged();
  return saved;
}
