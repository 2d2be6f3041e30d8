import { travelTo } from './fakeStorage';
import Dexie from 'dexie';
import { beforeEach, expect, test } from 'vitest';
import { readBackup } from '../../src/storage/backup/reading';
import { caseloadMark } from '../../src/storage/backup/mark';
import { mergeBackup, previewBackup } from '../../src/storage/backup/restoring';
import { writeBackup } from '../../src/storage/backup/writing';
import { stampChanges, unstamped } from '../../src/storage/change';
import { declareSealed } from '../../src/storage/database';
import { deleteClient, removeSamples } from '../../src/storage/deleting';
import { findRecord, mergeIn } from '../../src/storage/door';
import { eraseRecords, makeLock } from '../../src/storage/lock/opening';
import { dueIn } from '../../src/storage/records/service';
import { THERAPIST_ID } from '../../src/storage/records/therapist';
import { sessionsOf } from '../../src/storage/sessions';
import { clients, goals, groups, therapists } from '../../src/storage/shelves';
import { stampAfter } from '../../src/storage/stamp';
import { fixture } from '../fixtures/fixture';
import { allRecords, newDevice, PASSPHRASE, wholeDevice, WRAPPED } from './lock/device';

const WORDS =
  /Client W|North School|004217|Fine motor|dentist|Handwriting|legibly|Monday group|Therapist T|OTR|tired|Keep on/;

const restoreFixture = async () => mergeBackup(await readBackup(new Blob([fixture('backup-week-v2.json')])));

beforeEach(async () => {
  await newDevice();
  await makeLock(WRAPPED);
  await restoreFixture();
});

test('a backup of a week opens whole', async () => {
  expect(await clients.get('w')).toMatchObject({
    pupilId: '004217',
    school: 'North School',
    grade: '2',
    tags: ['Fine motor'],
    weekdays: [1, 3],
    reviewOn: '2026-05-04',
    due: { '2026-03': { minutes: 60, per: 'week', visits: 2 } },
    absences: { '2026-03-02': { reason: 'absent', note: 'At the dentist' } },
  });
  expect(await goals.ofClient('w')).toMatchObject([{ activity: 'own:write', name: 'Handwriting', criterion: null }]);
  expect(await groups.all()).toMatchObject([{ name: 'Monday group', members: { w: 0, x: 1 }, weekdays: [1] }]);
  expect(await therapists.get(THERAPIST_ID)).toMatchObject({ name: 'Therapist T', credentials: 'OTR/L' });
  expect(await sessionsOf('w')).toMatchObject([
    {
      minutes: 30,
      service: 'remote',
      makeUp: { for: '2026-03-02' },
      typed: true,
      subjective: 'Said she was tired.',
      plan: 'Keep on with lined paper.',
      tallies: [{ activity: 'own:write', label: 'Handwriting', outcomes: { independent: 1, cued: 1, missed: 1 } }],
    },
  ]);
});

test('none of it can be read on the device or in a backup, and it all comes back on a new device', async () => {
  const [records, backup] = [await allRecords(), await writeBackup()];
  expect(JSON.stringify(records).match(new RegExp(WORDS, 'g'))).toEqual(
    expect.arrayContaining(WORDS.source.split('|')),
  );
  expect(await wholeDevice()).not.toMatch(WORDS);
  // The armor's own letters could spell a short word by chance.
  expect(Buffer.from((await backup.text()).replace(/-----.*-----/g, ''), 'base64').toString('latin1')).not.toMatch(
    /North School|Therapist T/,
  );

  await eraseRecords();
  const read = await readBackup(backup, PASSPHRASE);
  await makeLock(read.lock!);
  await mergeBackup(read);
  expect(await allRecords()).toEqual(records);
  expect(await mergeBackup(read)).toMatchObject({ added: 0, updated: 0 });
});

test('changes to absences, dues and members from two devices all stand, and an old backup undoes none', async () => {
  async function elsewhere(kind: 'client' | 'group', id: string, changes: object) {
    const before = unstamped((await findRecord(kind, id))!);
    return stampChanges(kind, before, { ...before, ...changes }, stampAfter('', Date.now(), 'other'));
  }
  const { absences, due } = (await clients.get('w'))!;
  const theirs = [
    await elsewhere('client', 'w', {
      absences: { ...absences, '2026-03-09': { reason: 'closed' } },
      due: { ...due, '2026-05': { minutes: 120, per: 'month' } },
    }),
    await elsewhere('group', 'monday', { members: { w: 0, x: 1, y: 2 } }),
  ];
  await clients.update('w', { absences: { '2026-03-11': { reason: 'declined' } } });
  await groups.update('monday', { members: { w: 0 } });
  await mergeIn([theirs]);
  await restoreFixture();

  const client = (await clients.get('w'))!;
  expect(client.absences).toEqual({ '2026-03-09': { reason: 'closed' }, '2026-03-11': { reason: 'declined' } });
  expect(['2026-02', '2026-04', '2026-05'].map((month) => dueIn(client.due, month)?.minutes)).toEqual([60, 60, 120]);
  expect((await groups.get('monday'))!.members).toEqual({ w: 0, y: 2 });
});

test('a restore does not change who signs', async () => {
  const theirs = await writeBackup({ readable: true });
  await eraseRecords();
  await makeLock(WRAPPED);
  travelTo('2026-01-01T00:00:00Z');
  await therapists.save({ id: THERAPIST_ID, name: 'Therapist U' });
  await mergeBackup(await readBackup(theirs));
  expect(await therapists.all()).toEqual([{ id: THERAPIST_ID, name: 'Therapist U', updatedAt: expect.any(Number) }]);
});

test('one client’s export has their absences, and no group, therapist or trace of an import', async () => {
  const imported = { id: 'i', time: '2026-03-01T09:00:00.000Z', order: 1, knownAs: 'digest', after: {} };
  await clients.update('w', { imported });
  const { records } = JSON.parse(await (await writeBackup({ clientId: 'w', readable: true })).text());
  expect(records.map(({ kind }: { kind: string }) => kind)).toEqual(['client', 'goal', 'session']);
  expect(JSON.stringify(records)).not.toMatch(/imported|digest/);
  expect(records[0].absences).toHaveProperty('2026-03-02');
});

test('a deleted client takes their absences along, and a deleted group comes back only if asked for', async () => {
  await deleteClient('w');
  await groups.remove('monday');
  expect(JSON.stringify(await allRecords())).not.toMatch(/dentist|Handwriting|Monday group/);
  const backup = await readBackup(new Blob([fixture('backup-week-v2.json')]));
  await mergeBackup(backup);
  expect(await groups.all()).toEqual([]);
  await mergeBackup(backup, (await previewBackup(backup)).deletedRecords);
  expect(await groups.all()).toHaveLength(1);
});

test('a sample group goes with the samples, and a change to a group or to her name calls for a backup', async () => {
  const marks = [await caseloadMark()];
  await groups.update('monday', { name: 'Early group' });
  marks.push(await caseloadMark());
  await therapists.update(THERAPIST_ID, { credentials: 'OTD' });
  expect(new Set([...marks, await caseloadMark()]).size).toBe(3);

  await groups.save({ name: 'Sample group', members: {}, sample: true });
  await removeSamples();
  expect((await groups.all()).map(({ name }) => name)).toEqual(['Early group']);
});

test('a caseload that has no table for groups gains one, and keeps its rows', async () => {
  const earlier = new Dexie('chicken-yard-caseload-earlier');
  earlier.version(1).stores({ clients: 'id' });
  await earlier.table('clients').put({ id: 'kept' });
  earlier.close();
  const db = declareSealed('earlier');
  expect([await db.table('clients').toArray(), await db.table('groups').count()]).toEqual([[{ id: 'kept' }], 0]);
  await db.delete();
});
