import { travelTo } from './fakeStorage';
import { beforeEach, expect, test } from 'vitest';
import { isBackupDue, noteBackup } from '../../src/storage/backup/lastBackup';
import { clients } from '../../src/storage/shelves';
import { localTimestamp } from '../../src/storage/time';
import { addSessions } from './addSessions';
import { A_STEP, anItem } from './examples';

const on = (day: string) => travelTo(`${day}T20:00:00Z`);

async function holdSession(day: string) {
  on(day);
  await addSessions([{ clientId: 'a', startedAt: localTimestamp(), steps: [A_STEP], items: [anItem()] }]);
}

async function backUp(day: string) {
  on(day);
  await noteBackup(localTimestamp());
}

function isDue(day: string) {
  on(day);
  return isBackupDue();
}

beforeEach(async () => {
  on('2026-03-01');
  await clients.save({ id: 'a', name: 'Client A', picture: 'hen' });
});

test('a backup that was made under a clock a year fast does not silence the reminder', async () => {
  await holdSession('2026-03-01');
  await backUp('2027-03-02');
  await holdSession('2026-03-09');
  expect(await isDue('2026-03-10')).toBe(true);
  await backUp('2026-03-10');
  expect(await isDue('2026-04-01')).toBe(false);
});

test('a session that was held under a clock a year fast is reminded of once, and hides no later one', async () => {
  await backUp('2026-03-01');
  await holdSession('2027-03-02');
  expect(await isDue('2026-03-10')).toBe(true);
  await backUp('2026-03-10');
  expect(await isDue('2026-03-20')).toBe(false);
  await holdSession('2026-03-21');
  expect(await isDue('2026-03-22')).toBe(true);
});
