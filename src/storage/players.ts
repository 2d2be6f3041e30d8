import { useSyncExternalStore } from 'react';
import * as v from 'valibot';
import { compareText, isSame } from './cells';
import { stampChanges } from './change';
import { nextStamp } from './clock';
import { OLD_KEYS, withInheritance } from './inheritance';
import { newListeners } from './listeners';
import { listLocal, onLocalChange, readLocalOr, readLocalText, writeLocal } from './local';
import { isDeletedPlayer, mendLostWrites, mergeRecord, PLAYERS, readRecord, storedPlayers } from './playerRecords';
import { withChanges, type Changes } from './records/fields';
import { PlayerSchema, type Player } from './records/player';

/** The id of a device's first player, the same in every tab. Whoever takes a deleted one's place is `first-2`, and so on. */
export const FIRST = 'first';
const TURN = `${PLAYERS}turn`;

const listeners = newListeners();
const views = new WeakMap<object, Player>();
let last: { texts: string; players: readonly [Player, ...Player[]]; turn: string } | undefined;
/** The player for whom this tab is playing, whatever another tab does to the turn. */
let kept: Player | undefined;

function playerOf(record: { id: string; updatedAt: number }): Player {
  const player = views.get(record) ?? v.parse(PlayerSchema, record);
  views.set(record, player);
  return player;
}

/** A player who has not been saved yet is blank. */
const playerWithId = (id: string): Player => playerOf(readRecord('player', id) ?? { id, updatedAt: 0 });

function saveChange(before: Player, after: Player): void {
  mergeRecord(stampChanges('player', before, { ...after, updatedAt: Date.now() } as Player, nextStamp(before.id)));
}

function inherit(): void {
  if (isDeletedPlayer(FIRST)) return;
  const before = { ...playerWithId(FIRST), inherited: readRecord('player', FIRST)?.inherited };
  const after = withInheritance(before);
  if (!isSame(before, after)) saveChange(before, after);
}

function blankPlayer(): Player {
  let id = FIRST;
  for (let number = 2; isDeletedPlayer(id); number++) id = `${FIRST}-${number}`;
  return playerWithId(id);
}

const storedTexts = (): string => [...listLocal(PLAYERS).sort(), ...OLD_KEYS].map(readLocalText).join();

function read(): NonNullable<typeof last> {
  if (last?.texts === storedTexts()) return last;
  inherit();
  const [first = blankPlayer(), ...others] = storedPlayers()
    .map(playerOf)
    .sort((a, b) => a.addedAt - b.addedAt || compareText(a.id, b.id));
  const turn = readLocalOr(TURN, v.string(), '');
  return (last = { texts: storedTexts(), players: [first, ...others], turn });
}

/** Has this tab's screens read the players again. */
export function playersChanged(): void {
  listeners.tell();
}

function heardFromAnotherTab(): void {
  mendLostWrites();
  playersChanged();
}

let following = false;

function subscribe(listener: () => void): () => void {
  if (!following) for (const key of [PLAYERS, ...OLD_KEYS]) onLocalChange(key, heardFromAnotherTab);
  following = true;
  return listeners.add(listener);
}

/** In the order in which they were added. There is always one, who is not saved until there is something to keep. */
export const allPlayers = (): readonly Player[] => read().players;

/** Whose turn it is. */
export function currentPlayer(): Player {
  const { players, turn } = read();
  const found = players.find(({ id }) => id === (kept?.id ?? turn));
  // What is left of a deleted player's run must not go to another player.
  if (kept) return (kept = found ?? kept);
  return found ?? players[0];
}

export const useCurrentPlayer = (): Player => useSyncExternalStore(subscribe, currentPlayer);
export const usePlayers = (): readonly Player[] => useSyncExternalStore(subscribe, allPlayers);

export function giveTurnTo(id: string): void {
  writeLocal(TURN, id);
  kept &&= playerWithId(id);
  playersChanged();
}

/** Keeps the turn with its player in this tab, until the function that is returned is called. */
export function keepTurn(): () => void {
  kept = currentPlayer();
  return () => {
    kept = undefined;
    playersChanged();
  };
}

/** Saves at once what differs. A deleted player stays deleted. */
export function updatePlayer(id: string, changes: Changes<Player>): void {
  read();
  const before = playerWithId(id);
  const after = withChanges(before, changes);
  if (isSame(before, after)) return;
  saveChange(before, after);
  playersChanged();
}

/** Saves a blank first player, who would otherwise make way for any other. */
export function keepPlayer(id: string): void {
  if (readRecord('player', id)) return;
  saveChange(playerWithId(id), playerWithId(id));
  playersChanged();
}
