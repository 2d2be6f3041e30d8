import { beforeEach, expect, test } from 'vitest';
import { fillDiskAfter, travelTo } from '../../storage/fakeStorage';
import { findRecords } from '../../../src/storage/door';
import { setPlace } from '../../../src/storage/place';
import type { Client } from '../../../src/storage/records/client';
import { checked } from '../../../src/storage/records/stored';
import { clients, goals } from '../../../src/storage/shelves';
import { importPupils, readCaseload } from '../../../src/therapy/import/importing';
import { latestImport } from '../../../src/therapy/import/marks';
import { planImport } from '../../../src/therapy/import/plan';
import type { Answers } from '../../../src/therapy/import/reading';
import { undoImport } from '../../../src/therapy/import/undoing';
import { addMonths, daysOfMonth } from '../../../src/therapy/measures/minutes';
import { minuteTotals } from '../../../src/therapy/measures/minuteTotals';
import { addSessions } from '../../storage/addSessions';
import { anItem } from '../../storage/examples';
import { read } from './caseload';

beforeEach(() => travelTo('2026-10-05T10:00:00-07:00'));

const FIRST = [
  'Name|ID|School|Days|Minutes|Goal',
  'Pupil, A|007|North|Mon|2 x 30|Will cut',
  '|||||Will write',
  'Pupil B||North|Tue|30|Will draw',
];

const bringIn = (lines: string[], answers?: Answers) => importPupils(read(lines).pupils, answers);
const names = async () => (await clients.all()).map(({ name }) => name).sort();
const client = async (name: string) => (await clients.all()).find((one) => one.name === name)!;
const goal = async (wording: string) => (await goals.all()).find((one) => one.wording === wording)!;
const edit = async (name: string, changes: Partial<Client>) => clients.update((await client(name)).id, changes);

async function undo() {
  const caseload = await readCaseload();
  return undoImport(latestImport([...caseload.clients, ...caseload.goals])!.id);
}

test('new clients get different pictures, and goals that only she scores', async () => {
  expect(await bringIn(FIRST)).toEqual({ new: 2, changed: 0, unchanged: 0, goals: 3 });
  const [a, b, cut] = [await client('A Pupil'), await client('Pupil B'), await goal('Will cut')];
  expect(a).toMatchObject({
    pupilId: '007',
    weekdays: [1],
    due: { '2026-10': { minutes: 60, per: 'week', visits: 2 } },
  });
  expect(a.picture).not.toBe(b.picture);
  expect(cut).toMatchObject({ clientId: a.id, activity: `own:${cut.id}`, medium: 'observed', criterion: null });
});

test('importing twice at once, as two tabs might, adds everyone once', async () => {
  const counts = await Promise.all([bringIn(FIRST), bringIn(FIRST)]);
  expect(counts.map((count) => count.new).sort()).toEqual([0, 2]);
  expect(await goals.all()).toHaveLength(3);
});

test('a full disk, or no lock, lets nothing in', async () => {
  const put = fillDiskAfter(3);
  await expect(bringIn(FIRST)).rejects.toThrow();
  put.mockRestore();
  expect(await readCaseload()).toEqual({ clients: [], goals: [] });
  setPlace('plain');
  await expect(bringIn(FIRST)).rejects.toThrow('needs a lock');
});

test.each([
  ['an id that lost its zeros', ['Name|ID', 'A Pupil|7']],
  ['a name the other way round', ['Name', 'PUPIL A']],
  ['two name columns and empty cells', ['Last|First|School|Days|Minutes', 'Pupil|A|||']],
  ['the same total, and wording in another case', ['Name|Minutes|Goal', 'A Pupil|60|will  CUT.']],
])('%s changes nothing', async (_, lines) => {
  await bringIn(FIRST);
  const before = await readCaseload();
  expect(await bringIn(lines)).toEqual({ new: 0, changed: 0, unchanged: 1, goals: 0 });
  expect(await readCaseload()).toEqual(before);
});

test('an alias and a reworded goal are known again, and the old words are not kept', async () => {
  await bringIn(FIRST);
  await edit('Pupil B', { name: 'Client Z' });
  await goals.update((await goal('Will draw')).id, { wording: 'Will draw a circle', criterion: 80 });
  expect(await bringIn(FIRST)).toMatchObject({ new: 0, changed: 0, goals: 0 });
  expect(JSON.stringify(await readCaseload())).not.toMatch(/pupil b|b pupil/i);
});

test('a goal that she deleted stays out, whichever import brought it', async () => {
  await bringIn(FIRST);
  const more = [...FIRST, '|||||Will fold'];
  await bringIn(more);
  for (const wording of ['Will cut', 'Will fold']) await goals.remove((await goal(wording)).id);
  expect(await bringIn(more)).toEqual({ new: 0, changed: 0, unchanged: 2, goals: 0 });
});

test('a goal that was removed by undoing can be imported again', async () => {
  await bringIn(FIRST);
  const more = [...FIRST, '|||||Will fold'];
  await bringIn(more);
  expect(await undo()).toMatchObject({ removedGoals: 1, restored: 0 });
  expect(await bringIn(more)).toMatchObject({ changed: 1, goals: 1 });
});

test('a wording like that of a goal which has left the sheet can correct it, and be undone', async () => {
  await bringIn(['Name|Goal', 'Pupil A|Will cut a lien in 4 of 5 trials']);
  const lines = ['Name|Goal', 'Pupil A|Will tie a shoe', '|Will cut a line in 4 of 5 trials'];
  const { id } = await goal('Will cut a lien in 4 of 5 trials');
  const [entry] = planImport(read(lines).pupils, await readCaseload(), '2026-10').entries;
  expect(entry?.lookalikes).toMatchObject([{ goal: { id }, given: { wording: 'Will cut a line in 4 of 5 trials' } }]);
  expect(await bringIn(lines, { reworded: [id] })).toMatchObject({ changed: 1, goals: 1 });
  expect((await goal('Will cut a line in 4 of 5 trials')).id).toBe(id);
  expect(await bringIn(lines)).toMatchObject({ unchanged: 1 });
  await undo();
  expect(await goals.all()).toMatchObject([{ id, wording: 'Will cut a lien in 4 of 5 trials' }]);
});

test('a month that borrowed the first minutes keeps them when they are imported anew', async () => {
  await bringIn(['Name|Minutes', 'Pupil B|60']);
  await edit('Pupil B', { absences: { '2026-09-14': { reason: 'absent' } } });
  await bringIn(['Name|Minutes', 'Pupil B|30']);
  expect((await client('Pupil B')).due).toMatchObject({ '2026-09': { minutes: 60 }, '2026-10': { minutes: 30 } });
});

test.each([
  ['K', true],
  ['1st', false],
  ['2', false],
  ['5', true],
])('a namesake of a first grader in grade %s is asked about: %s', async (grade, isAsked) => {
  await bringIn(['Name|Grade', 'Pupil A|1']);
  const reading = read(['Name|Grade', `Pupil A|${grade}`]);
  const { entries } = planImport(reading.pupils, await readCaseload(), '2026-10');
  expect(Boolean(entries[0]?.doubt)).toBe(isAsked);
});

test('a goal’s date follows the sheet until she sets it herself', async () => {
  const dated = (day: string) => bringIn(['Name|Goal|Target date', `Pupil A|Will cut|${day}`]);
  await dated('2027-01-15');
  await dated('2027-02-15');
  expect((await goal('Will cut')).by).toBe('2027-02-15');
  await goals.update((await goal('Will cut')).id, { by: '2027-03-15' });
  await dated('2027-04-15');
  expect((await goal('Will cut')).by).toBe('2027-03-15');
});

test('new minutes and days hold from this month, and earlier months stay as they were', async () => {
  await bringIn(FIRST);
  travelTo('2026-12-01T10:00:00-08:00');
  await bringIn(['Name|Days|Minutes', 'Pupil B|Wed|45']);
  expect((await client('Pupil B')).due).toEqual({
    '2026-10': { minutes: 30, per: 'week', weekdays: [2] },
    '2026-12': { minutes: 45, per: 'week' },
  });
});

test.each([
  [
    ['Name|School', 'Pupil A|North', 'Pupil A|South'],
    ['Pupil A (North)', 'Pupil A (South)'],
  ],
  [
    ['Name|ID', 'Pupil A|1', 'Pupil A|2'],
    ['Pupil A (1)', 'Pupil A (2)'],
  ],
  [
    ['Name|Grade', 'Pupil A|K', 'Pupil A|4'],
    ['Pupil A (4)', 'Pupil A (K)'],
  ],
  [
    ['Name|ID|School', 'Pupil A|1|North', 'Pupil B|1|South'],
    ['Pupil A', 'Pupil B'],
  ],
])('%j are kept apart, in any order of rows', async ([headings = '', ...rows], expected) => {
  await bringIn([headings, ...rows]);
  expect(await bringIn([headings, ...[...rows].reverse()])).toMatchObject({ new: 0, unchanged: 2 });
  expect(await names()).toEqual(expected);
});

test('a sample, another school’s id and another id’s name are never matched', async () => {
  await clients.save({ name: 'Client A', picture: 'hen-0', sample: true });
  await bringIn(FIRST);
  await bringIn(['Name|ID|School', 'Client A||', 'Pupil C|7|South', 'A Pupil|8|North']);
  expect(await names()).toEqual(['A Pupil', 'A Pupil (North)', 'Client A', 'Client A (2)', 'Pupil B', 'Pupil C']);
});

test('a name at another school is a move, unless she says that it is someone else', async () => {
  await bringIn(FIRST);
  const lines = ['Name|School', 'Pupil B|South'];
  const [entry] = planImport(read(lines).pupils, await readCaseload(), '2026-10').entries;
  expect(entry).toMatchObject({ doubt: { name: 'Pupil B' }, changes: { school: 'South' } });
  await bringIn(lines, { isSame: { 2: false } });
  expect(await bringIn(lines)).toMatchObject({ unchanged: 1 });
  expect(await names()).toEqual(['A Pupil', 'Pupil B', 'Pupil B (South)']);
});

test('a row that could be either of two clients is named, and changes neither', async () => {
  await bringIn(['Name|ID', 'Pupil A|1', 'Pupil A|2']);
  const plan = planImport(read(['Name|Days', 'Pupil A|Fri']).pupils, await readCaseload(), '2026-10');
  expect(plan).toMatchObject({ entries: [], problems: [{ row: 2, cause: 'whichClient' }] });
});

test('ids that have changed places rename nobody', async () => {
  await bringIn(['Name|ID', 'Pupil A|1', 'Pupil B|2']);
  const plan = planImport(read(['Name|ID', 'Pupil B|1', 'Pupil A|2']).pupils, await readCaseload(), '2026-10');
  expect(plan).toMatchObject({ entries: [], problems: [{ cause: 'whichClient' }, { cause: 'whichClient' }] });
});

test('imports are undone latest first, even under a wrong clock, and can then be made again', async () => {
  await bringIn(FIRST);
  const fields = async () => (await clients.all()).map(({ updatedAt, ...rest }) => rest);
  const before = await fields();
  travelTo('2025-01-01T10:00:00-08:00');
  await bringIn(['Name|ID|Grade|Days|Minutes|Goal', 'A Pupille|7|2|Fri|45|Will fold', 'Pupil C|||||']);
  expect(await names()).toEqual(['A Pupille', 'Pupil B', 'Pupil C']);
  for (const kind of ['client', 'goal'] as const) (await findRecords(kind)).forEach(checked);
  expect(await undo()).toMatchObject({ removedClients: 1, removedGoals: 1, restored: 4 });
  expect(await fields()).toEqual(before);
  await undo();
  expect(await readCaseload()).toEqual({ clients: [], goals: [] });
  expect(await bringIn(FIRST)).toMatchObject({ new: 2, goals: 3 });
});

/** Pupil B's minutes due in each month from October to January. */
async function dues() {
  const pupil = await client('Pupil B');
  return [0, 1, 2, 3].map((nth) => minuteTotals(pupil, [], daysOfMonth(addMonths('2026-10', nth))).due);
}

test('undoing months later leaves the closed months, for each import in turn', async () => {
  await bringIn(FIRST);
  travelTo('2026-11-02T10:00:00-08:00');
  await bringIn(['Name|Minutes', 'Pupil B|40']);
  travelTo('2026-12-01T10:00:00-08:00');
  await bringIn(['Name|Days|Minutes', 'Pupil B|Fri|45']);
  travelTo('2027-01-12T10:00:00-08:00');
  expect(await dues()).toEqual([120, 160, 180, 225]);
  expect(await undo()).toMatchObject({ restored: 2, keptEdits: 0 });
  expect(await dues()).toEqual([120, 160, 180, 160]);
  expect(await undo()).toMatchObject({ restored: 1, keptEdits: 0 });
  expect(await dues()).toEqual([120, 160, 180, 120]);
  expect(await undo()).toMatchObject({ removedClients: 0 });
  expect(await dues()).toEqual([120, 160, 180, 120]);
  (await findRecords('client')).forEach(checked);
});

test('undoing a client’s first minutes months later ends them with last month', async () => {
  await bringIn(['Name|Days', 'Pupil B|Thu']);
  await bringIn(['Name|Minutes', 'Pupil B|30', 'Pupil C|']);
  travelTo('2026-12-10T10:00:00-08:00');
  expect(await undo()).toMatchObject({ restored: 1, removedClients: 1 });
  expect(await dues()).toEqual([120, 120, undefined, undefined]);
});

test('days that go back leave the closed months of minutes that she set herself', async () => {
  await bringIn(['Name|Days', 'Pupil B|Tue']);
  await bringIn(['Name|Days', 'Pupil B|Fri']);
  await edit('Pupil B', { due: { '2026-10': { minutes: 30, per: 'week' } } });
  travelTo('2026-12-10T10:00:00-08:00');
  await undo();
  expect(await dues()).toEqual([150, 120, 150, 120]);
});

test('a slip at a month’s end is taken back whole a few days later', async () => {
  await bringIn(FIRST);
  travelTo('2026-10-29T10:00:00-07:00');
  await bringIn(['Name|Minutes', 'Pupil B|300', 'Pupil C|30']);
  travelTo('2026-11-02T10:00:00-08:00');
  expect(await undo()).toMatchObject({ removedClients: 1 });
  expect(await dues()).toEqual([120, 120, 150, 120]);
});

test('no client gets more tags than the form allows, counting those already here', async () => {
  const tags = Array.from({ length: 20 }, (_, at) => `tag ${at}`);
  await bringIn(['Name|Tags', `Pupil A|${tags.join()}`, 'Pupil A|TAG 0', `Pupil B|${tags.join()}`, 'Pupil B|more']);
  expect(await clients.all()).toMatchObject([{ name: 'Pupil A', tags }]);
  const lines = ['Name|Grade|Tags', 'Pupil A|2|more'];
  const plan = planImport(read(lines).pupils, await readCaseload(), '2026-10');
  expect(plan).toMatchObject({ entries: [], problems: [{ row: 2, cause: 'manyTags', inCell: true }] });
  await bringIn(lines, { withoutBadCells: true });
  expect(await client('Pupil A')).toMatchObject({ grade: '2', tags });
});

test('undoing leaves what she has edited since', async () => {
  await bringIn(FIRST);
  await bringIn(['Name|Grade|Review', 'Pupil B|2|2027-01-15']);
  await edit('Pupil B', { grade: '3' });
  expect(await undo()).toMatchObject({ restored: 1, keptEdits: 1 });
  const { grade, reviewOn } = await client('Pupil B');
  expect([grade, reviewOn]).toEqual(['3', undefined]);
});

test('undoing keeps the clients and goals that have work, and says so', async () => {
  await bringIn([...FIRST, 'Pupil C|||||']);
  const { activity, clientId } = await goal('Will cut');
  const items = [anItem({ activity, medium: 'observed' })];
  await addSessions([{ clientId, startedAt: '2026-10-05T10:00:00-07:00', steps: [], items }]);
  await edit('Pupil C', { absences: { '2026-10-05': { reason: 'absent' } } });
  const undone = await undo();
  expect(undone).toMatchObject({ removedClients: 1, removedGoals: 2, keptGoals: 1 });
  expect(undone.keptClients.sort()).toEqual(['A Pupil', 'Pupil C']);
  expect(latestImport(await clients.all())).toBeUndefined();
  expect(await bringIn(FIRST)).toEqual({ new: 1, changed: 1, unchanged: 0, goals: 2 });
});

test('hundreds of pupils go in and come out in one transaction each', async () => {
  const rows = Array.from({ length: 200 }, (_, at) => `Pupil ${at}|Will cut`);
  await bringIn(['Name|Goal|Minutes', ...rows.map((row) => `${row}|30`)]);
  expect(await bringIn(['Name|Goal|Minutes', ...rows.map((row) => `${row}|45`)])).toMatchObject({ changed: 200 });
  expect(await undo()).toMatchObject({ restored: 200 });
  expect(await undo()).toMatchObject({ removedClients: 200, removedGoals: 200 });
});
