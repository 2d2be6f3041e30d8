import { mergePads } from '../../../game/score-pad/earlier';
import { mergeIn } from '../../../storage/door';
import { latestGame, saveGame } from '../../../storage/games';
import { isDeletedPlayer, mergeRecord, storedPlayers } from '../../../storage/playerRecords';
import { allPlayers, playersChanged, updatePlayer } from '../../../storage/players';
import { MOST_PLAYERS } from '../../../storage/records/player';
import type { StoredGame, StoredPlayer, StoredSession } from '../../../storage/records/stored';
import { deletionOf, freeHens } from '../../../storage/roster';
import { save, saveHeld } from '../../../storage/saving';
import { recordsIn, type FamilyBackup } from './file';

const idsOf = (records: readonly { id: string }[]): string[] => records.map(({ id }) => id);

/** The backup's players who are on this device already. */
export const playersHere = ({ players }: FamilyBackup): string[] =>
  idsOf(players).filter((id) => idsOf(storedPlayers()).includes(id));

/** At first, every player in the backup who was not deleted here. */
export const usualChoice = ({ players }: FamilyBackup): string[] => idsOf(players).filter((id) => !isDeletedPlayer(id));

/** How many players there would be no room for. A blank first player makes way. */
export function tooMany(chosen: readonly string[]): number {
  return Math.max(0, new Set([...idsOf(storedPlayers()), ...chosen]).size - MOST_PLAYERS);
}

async function* playtimesIn(file: Blob, chosen: readonly string[]): AsyncGenerator<StoredSession[]> {
  for await (const page of recordsIn(file))
    yield page.filter((record) => record.kind === 'session').filter(({ clientId }) => chosen.includes(clientId));
}

/** Whoever is here keeps their chicken, and a newcomer whose chicken is taken gets a free one. */
function mergePlayers(records: readonly StoredPlayer[]): void {
  const here = storedPlayers();
  for (const record of records) mergeRecord(record);
  for (const { id, hen = 0 } of here) updatePlayer(id, { hen });
  const settled = idsOf(here);
  for (const { id, hen } of allPlayers().filter((one) => !idsOf(here).includes(one.id))) {
    const isTaken = allPlayers().some((other) => settled.includes(other.id) && other.hen === hen);
    if (isTaken) updatePlayer(id, { hen: freeHens(allPlayers())[0] ?? hen });
    settled.push(id);
  }
  playersChanged();
}

/** The game that Play opens stays the one that was last played here. */
async function mergeGames(games: readonly StoredGame[]): Promise<void> {
  const latest = await latestGame();
  await save(games);
  if (latest && (await latestGame())?.id !== latest.id) await saveGame(latest);
}

/** Merges the chosen players, the games and the score pad. It deletes nothing, and doing it again changes nothing. */
export async function restoreFamily(
  backup: FamilyBackup,
  chosen: readonly string[] = usualChoice(backup),
): Promise<void> {
  if (tooMany(chosen) > 0) throw new Error('There is no room for these players.');
  const returning = chosen.filter(isDeletedPlayer).map((id) => deletionOf(id, false));
  await saveHeld();
  await mergeIn(playtimesIn(backup.file, chosen), { place: 'playtimes', bringBack: idsOf(returning) });
  await mergeGames(backup.games);
  returning.forEach(mergeRecord);
  mergePlayers(backup.players.filter(({ id }) => chosen.includes(id)));
  mergePads(backup.scorePad, backup.madeAt);
}
