import { useSyncExternalStore } from 'react';
import * as v from 'valibot';
import { readLocalOr, writeLocal } from './local';
import { withChanges, type Changes } from './records/fields';
import { PlayerSchema, type Player } from './records/player';

let player = readLocalOr('player', PlayerSchema, v.parse(PlayerSchema, { id: 'first', updatedAt: 0 }));
const listeners = new Set<() => void>();
function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Whose turn it is. There is always a player. */
export const currentPlayer = (): Player => player;
export const useCurrentPlayer = (): Player => useSyncExternalStore(subscribe, currentPlayer);
export const usePlayers = (): readonly Player[] => [useCurrentPlayer()];

/** Saves at once what differs. */
export function updatePlayer(_id: string, changes: Changes<Player>): void {
  player = withChanges(player, changes);
  writeLocal('player', player);
  for (const listener of listeners) listener();
}
