import { describe, expect, test } from 'vitest';
import { fillDisk } from '../../storage/fakeStorage';
import { readFamilyBackup, writeFamilyBackup } from '../../../src/children/players/backup/file';
import { restoreFamily, tooMany, usualChoice } from '../../../src/children/players/backup/restoring';
import { seatedPlayers } from '../../../src/game/match/seating';
import { readMatch } from '../../../src/game/match/record';
import { earlierSheets, startNewSheet } from '../../../src/game/score-pad/earlier';
import { closeRound } from '../../../src/game/score-pad/pad';
import { loadPad, savePad } from '../../../src/game/score-pad/saved';
import { readBackup } from '../../../src/storage/backup/reading';
import { writeBackup } from '../../../src/storage/backup/writing';
import { withDatabase } from '../../../src/storage/database';
import { familyGames, latestGame, saveGame } from '../../../src/storage/games';
import { listLocal, readLocalText, removeLocal } from '../../../src/storage/local';
import { allPlayers, updatePlayer } from '../../../src/storage/players';
import { playtimesOf, savePlaytime } from '../../../src/storage/playtimes';
import { addPlayer, deletePlayer } from '../../../src/storage/roster';
import { clients } from '../../../src/storage/shelves';
import { fixture } from '../../fixtures/fixture';
import { anItem, aPlaytime } from '../../storage/examples';

const FILE = fixture('family-backup-v1.json');
const read = (text = FILE) => readFamilyBackup(new Blob([text]));
const restore = async (file: Blob = new Blob([FILE])) => restoreFamily(await readFamilyBackup(file));
const names = () => allPlayers().map(({ name }) => name);

async function everything() {
  return {
    local: listLocal('').sort().map(readLocalText),
    playtimes: await Promise.all(allPlayers().map(({ id }) => playtimesOf(id))),
    games: await familyGames(),
  };
}

async function changeDevice() {
  listLocal('').forEach(removeLocal);
  for (const place of ['plain', 'playtimes'] as const)
    await withDatabase((db) => Promise.all(db.tables.map((table) => table.clear())), place);
}

test('version 1 opens whole on a new device, where the blank first player makes way', async () => {
  await restore();
  const [mia, leo] = allPlayers();
  expect(allPlayers()).toMatchObject([
    { name: 'Mía', hen: 0, age: 4, hatched: { 0: '2026-03-03' }, bestTower: 6, settings: { lang: 'es' } },
    { name: 'Leo', hen: 4, minutes: 15, levels: { sorting: { level: 3, automatic: true } } },
  ]);
  expect(await playtimesOf(mia!.id)).toMatchObject([{ record: { clientId: mia!.id }, items: [anItem()] }]);
  expect(await playtimesOf(leo!.id)).toEqual([]);
  expect(seatedPlayers(readMatch((await latestGame())!.match)!)).toEqual([mia!.id]);
  expect([loadPad().pad.names, earlierSheets().map(({ pad }) => pad.names)]).toEqual([['Gran', ''], [['Abe', '']]]);
});

test('restoring twice is the same as once, and a backup of that restores the same', async () => {
  updatePlayer('first', { name: 'Ana' });
  await restore();
  const once = await everything();
  await restore();
  expect(await everything()).toEqual(once);
  await restore(await writeFamilyBackup());
  removeLocal('family-id');
  expect(await everything()).toEqual(once);
});

test('two devices’ first players stay two children, with a chicken each, and each comes home as herself', async () => {
  updatePlayer('first', { name: 'Ana' });
  await savePlaytime({ after: aPlaytime('first'), items: [anItem()] });
  const [fromAna, anasDevice] = [await writeFamilyBackup(), { ...localStorage }];

  await changeDevice();
  updatePlayer('first', { name: 'Ben' });
  await restore(fromAna);
  expect(allPlayers()).toMatchObject([
    { name: 'Ben', hen: 0 },
    { name: 'Ana', hen: 1 },
  ]);
  expect(await playtimesOf('first')).toEqual([]);
  updatePlayer(allPlayers()[1]!.id, { bestTower: 8 });
  const fromBen = await writeFamilyBackup();

  await changeDevice();
  Object.assign(localStorage, anasDevice);
  await restore(fromBen);
  expect(allPlayers()).toMatchObject([
    { id: 'first', name: 'Ana', hen: 0, bestTower: 8 },
    { name: 'Ben', hen: 1 },
  ]);
  expect(await playtimesOf('first')).toHaveLength(1);
});

test('a deleted player comes back only when chosen, and then with her playtimes', async () => {
  await restore();
  const { id } = allPlayers()[0]!;
  await deletePlayer(id);
  await restore();
  expect([names(), await playtimesOf(id)]).toEqual([['Leo'], []]);
  await restoreFamily(await read(), [id]);
  expect([names(), (await playtimesOf(id)).length]).toEqual([['Mía', 'Leo'], 1]);
});

test('a thirteenth player is refused and nothing changes, but those who fit can be taken', async () => {
  for (let added = 0; added < 10; added++) addPlayer();
  const [backup, before] = [await read(), await everything()];
  expect(tooMany(usualChoice(backup))).toBe(1);
  await expect(restoreFamily(backup)).rejects.toThrow('no room');
  expect(await everything()).toEqual(before);
  await restoreFamily(backup, usualChoice(backup).slice(1));
  expect(new Set(allPlayers().map(({ hen }) => hen)).size).toBe(12);
});

test('the game and the score pad in use stay in use, and a sheet that has gone on is not added again', async () => {
  await saveGame({ id: 'ours', revision: 1, match: {} });
  await restore();
  expect((await familyGames()).map(({ id }) => id)).toEqual(['ours', 'theirs']);
  const { pad } = loadPad();
  savePad(closeRound(pad, pad.rounds[0]!));
  startNewSheet();
  savePad({ ...pad, names: ['Cy', 'Di'] });
  await restore();
  expect([loadPad().pad, ...earlierSheets().map((sheet) => sheet.pad)].map(({ names }) => names[0])).toEqual([
    'Cy',
    'Gran',
    'Abe',
  ]);
});

test('a full disk changes nothing', async () => {
  const before = await everything();
  fillDisk();
  await expect(restore()).rejects.toThrow();
  expect(await everything()).toEqual(before);
});

test('neither kind of backup holds the other’s people, or opens as the other', async () => {
  await clients.save({ name: 'Client A', picture: 'hen' });
  await restore();
  const [family, caseload] = [await writeFamilyBackup(), await writeBackup()];
  expect(await family.text()).not.toContain('Client A');
  const { names: inCaseload, ids } = await readBackup(caseload);
  expect([[...inCaseload.values()], ids.session.size]).toEqual([['Client A'], 0]);
  await expect(readBackup(family)).rejects.toMatchObject({ problem: 'otherBackup' });
});

describe('a file is refused', () => {
  const lines = FILE.split('\n');
  test.each([
    ['empty', ''],
    ['otherKind', fixture('saved-game-v1.json')],
    ['otherKind', fixture('items-v1.csv')],
    ['otherBackup', fixture('backup-v2.json')],
    ['otherBackup', fixture('backup-locked-v2.txt')],
    ['otherBackup', fixture('backup-v1.json.gz.age')],
    ['newer', FILE.replace('"version":1', '"version":2')],
    ['cutShort', FILE.slice(0, -200)],
    ['tooLarge', FILE.replace('"Leo"', '['.repeat(60))],
    ['damaged', lines.filter((line) => !line.includes('"Leo"')).join('\n')],
    ['damaged', FILE.replace('"minutes":15', '"minutes":"long"')],
    ['damaged', FILE.replace('"clientId":"', '"clientId":"nobody')],
    ['damaged', FILE.replace(/first-of-\w+/g, 'first')],
  ])('as %s (%#)', (problem, text) => expect(read(text)).rejects.toMatchObject({ problem }));
});

test('a backup offers its players in the order in which they were added', async () => {
  for (const name of ['Zoe', 'Ana', 'Leo']) addPlayer({ name });
  updatePlayer(allPlayers()[1]!.id, { addedAt: Date.now() + 1000 });
  const { players } = await readFamilyBackup(await writeFamilyBackup());
  expect(players.map(({ name }) => name)).toEqual(['', 'Ana', 'Leo', 'Zoe']);
});
