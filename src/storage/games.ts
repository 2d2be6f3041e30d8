import { findRecord, lastSavedGame } from './door';
import { heldNotes, heldRecords } from './held';
import { adoptFamilyGame } from './leftovers';
import type { SavedGame } from './records/game';
import type { StoredGame, StoredRecord } from './records/stored';
import { save } from './saving';
import { nextStamp } from './clock';

export const stampGame = (game: SavedGame): StoredGame => ({ ...game, kind: 'game', stamp: nextStamp(game.id) });

const isGame = (record: StoredRecord): record is StoredGame => record.kind === 'game';
const plainGame = ({ kind, stamp, ...game }: StoredGame): SavedGame => game;

export function saveGame(game: SavedGame): Promise<void> {
  return save([stampGame(game)]).then(() => undefined);
}

/** A game is whole in each copy, so a held one can be played on even when the database cannot be read. */
export async function getGame(id: string): Promise<SavedGame | null> {
  try {
    const game = await findRecord('game', id);
    return game ? plainGame(game) : null;
  } catch (error) {
    const held = heldRecords()
      .filter(isGame)
      .find((game) => game.id === id);
    if (held) return plainGame(held);
    throw error;
  }
}

/** The family's game that was saved last. */
export async function latestGame(): Promise<SavedGame | null> {
  adoptFamilyGame();
  const held = [...heldNotes().values()]
    .flat()
    .filter(isGame)
    .filter(({ sessionIds }) => !sessionIds);
  const id = held.at(-1)?.id ?? (await lastSavedGame());
  return id === undefined ? null : getGame(id);
}
