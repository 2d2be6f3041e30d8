import { eraseRecords } from '../../storage/fakeStorage';
import { describe, expect, test } from 'vitest';
import { LADDER_IDS } from '../../../src/activities/ids';
import { readBackup } from '../../../src/storage/backup/reading';
import { mergeBackup, previewBackup } from '../../../src/storage/backup/restoring';
import { writeBackup } from '../../../src/storage/backup/writing';
import { itemsOf } from '../../../src/storage/items';
import { sessionsOf } from '../../../src/storage/sessions';
import { clients, plans } from '../../../src/storage/shelves';
import { goalsOf } from '../../../src/therapy/goals/goalsOf';
import { findingsOf } from '../../../src/therapy/measures/findings';
import { goalProgress } from '../../../src/therapy/measures/goal';
import { skillFigures } from '../../../src/therapy/measures/skillFigures';
import { skillHistories } from '../../../src/therapy/measures/skillHistory';
import { fixture } from '../../fixtures/fixture';

// The app saved this file after work on ladders: in sessions, at home, and with boards eased for large print.
const FILE = fixture('backup-ladders-v2.json');
const [RUTH, LEO] = ['b74bdbbafafeaff190e8', '079e0a8961924b20355a'];

const read = (contents: BlobPart) => readBackup(new Blob([contents]));
const restore = async (contents: BlobPart = FILE) => mergeBackup(await read(contents));

async function progressOf(clientId: string, skill: keyof typeof LADDER_IDS, measure: string) {
  const goal = (await goalsOf(clientId)).find((one) => one.activity === LADDER_IDS[skill] && one.measure === measure);
  return goalProgress(goal!, await sessionsOf(clientId));
}

describe('a backup with work on ladders', () => {
  test('restores whole, and is saved again as it was', async () => {
    const { counts } = await previewBackup(await read(FILE));
    expect(counts).toMatchObject({ sessions: 6, items: 54, goals: 5, plans: 1 });
    await restore();
    const saved = await writeBackup({ readable: true });
    expect(JSON.parse(await saved.text()).records).toEqual(JSON.parse(FILE).records);
    await eraseRecords();
    await restore(saved);
    expect(await restore()).toMatchObject({ added: 0, updated: 0 });
  });

  test('keeps Finding a level: the plan’s step, the items, and the level that was found', async () => {
    await restore();
    expect((await plans.all())[0].steps).toMatchObject([
      { activity: LADDER_IDS['mental-math'], finding: true },
      { activity: LADDER_IDS['executive-function'], level: 2 },
    ]);
    const items = await Promise.all((await sessionsOf(RUTH)).map(({ id }) => itemsOf(id)));
    expect(items.flatMap(findingsOf)).toEqual([
      { activity: LADDER_IDS['visual-closure'], items: 5, excluded: 1, eased: false, level: undefined },
      { activity: LADDER_IDS['visual-discrimination'], items: 12, excluded: 0, eased: false, level: 6 },
      { activity: LADDER_IDS['mental-math'], items: 3, excluded: 0, eased: false, level: undefined },
    ]);
    expect((await clients.get(RUTH))?.levels).toEqual({ [LADDER_IDS['visual-discrimination']]: 6 });
  });

  test('gives each skill’s level and measure', async () => {
    await restore();
    const skills = skillHistories(await sessionsOf(RUTH)).map(({ skill, rungs: [{ main, results }] }) => {
      const tallies = results.flatMap((result) => result.tallies);
      const [{ measure, value }] = [...skillFigures(tallies, 'session'), ...skillFigures(tallies, 'level')];
      return [skill, main.level, measure, value];
    });
    expect(skills).toEqual([
      ['visual-closure', 6, 'most-hidden', null],
      ['sequential-memory', 2, 'span', 3],
      ['executive-function', 2, 'false-starts', 1],
    ]);
  });

  test('scores the goals', async () => {
    await restore();
    expect((await progressOf(RUTH, 'visual-closure', 'accuracy')).readings).toMatchObject([
      { fraction: { part: 5, whole: 7 }, met: false },
    ]);
    expect((await progressOf(RUTH, 'sequential-memory', 'accuracy')).readings).toMatchObject([
      { fraction: { part: 9, whole: 9 }, home: true, met: true },
    ]);
    expect(await progressOf(LEO, 'visual-closure', 'accuracy')).toMatchObject({ readings: [], withoutLevel: 1 });
  });
});
