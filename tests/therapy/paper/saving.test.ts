import { eraseRecords, travelTo } from '../../storage/fakeStorage';
import Papa from 'papaparse';
import { beforeEach, expect, test } from 'vitest';
import { findRecord, mergeIn } from '../../../src/storage/door';
import { correctItem, itemsOf } from '../../../src/storage/items';
import { ownGoal } from '../../../src/storage/ownGoal';
import { sessionsOf, updateSession } from '../../../src/storage/sessions';
import { clients } from '../../../src/storage/shelves';
import { writeCsv } from '../../../src/therapy/data/csv/csv';
import { goalProgress } from '../../../src/therapy/measures/goal';
import { moveScore, saveEntry } from '../../../src/therapy/paper/saving';
import { isBlank } from '../../../src/therapy/paper/visits';
import { addSessions } from '../../storage/addSessions';
import { anItem } from '../../storage/examples';

const goal = { ...ownGoal('g', 'Handwriting'), criterion: 80 };
const slot = { clientId: 'a', day: '2026-03-03', place: 0 };
const trials = (right: number, missed: number, cued = 0) => ({ scored: { goal, score: { right, cued, missed } } });
const length = (minutes?: number) => ({ service: { minutes } });
const NO_SCORE = { scored: { goal, score: undefined } };

const minutes = async () => (await sessionsOf('a')).map((session) => session.minutes);
const readings = async () =>
  goalProgress(goal, await sessionsOf('a')).readings.map(
    ({ fraction, baseline }) => `${baseline ? 'baseline ' : ''}${fraction?.part}/${fraction?.whole}`,
  );

beforeEach(async () => {
  travelTo('2026-03-09T08:00:00-08:00');
  await clients.save({ id: 'a', name: 'Client A', picture: 'hen-0', pupilId: '007' });
});

test('minutes and scores that are saved together, and twice, make one session', async () => {
  await Promise.all([length(30), trials(7, 3), length(30), trials(7, 3)].map((entry) => saveEntry(slot, entry)));
  const [session, another] = await sessionsOf('a');
  expect(session).toMatchObject({ typed: true, minutes: 30, steps: [], itemCount: 10, endedAt: session?.startedAt });
  expect([session?.startedAt.slice(0, 10), another, await readings()]).toEqual([slot.day, undefined, ['7/10']]);
});

test('scores join a session that was played, and another visit is another session after it', async () => {
  await addSessions([
    { clientId: 'a', startedAt: '2026-03-03T15:00:00-08:00', steps: [], minutes: 25, items: [anItem()] },
  ]);
  await saveEntry(slot, trials(7, 3));
  expect(await sessionsOf('a')).toMatchObject([{ minutes: 25, itemCount: 11 }]);
  await saveEntry({ ...slot, place: 1 }, length(15));
  await saveEntry({ ...slot, place: 1 }, trials(4, 1));
  expect([await minutes(), await readings()]).toEqual([
    [25, 15],
    ['7/10', '4/5'],
  ]);
});

test('home practice is never joined', async () => {
  await addSessions([
    { clientId: 'a', startedAt: '2026-03-03T07:00:00-08:00', steps: [], home: true, items: [anItem()] },
  ]);
  await saveEntry(slot, length(30));
  expect(await minutes()).toEqual([undefined, 30]);
});

test('a score can shrink, grow and be typed over a corrected item', async () => {
  await saveEntry(slot, trials(7, 93));
  await saveEntry(slot, trials(3, 1, 1));
  expect(await readings()).toEqual(['3/5']);
  const [{ id } = { id: '' }] = await sessionsOf('a');
  const first = (await itemsOf(id)).find(({ index, withdrawn }) => index === 0 && !withdrawn)!;
  await correctItem(id, first.id, { result: 'missed' });
  expect(await readings()).toEqual(['2/5']);
  await saveEntry(slot, trials(9, 1));
  expect(await readings()).toEqual(['9/10']);
});

test('an entry that is emptied is blank, and is the same make-up when it is typed again', async () => {
  await saveEntry({ ...slot, service: { makeUp: {} } }, trials(7, 3));
  const [{ id } = { id: '' }] = await sessionsOf('a');
  await saveEntry(slot, NO_SCORE);
  expect([(await sessionsOf('a')).map(isBlank), await readings()]).toEqual([[true], []]);
  await saveEntry(slot, length(45));
  expect(await sessionsOf('a')).toMatchObject([{ id, minutes: 45, makeUp: {} }]);
  await updateSession(id, { subjective: 'Tired.' });
  await saveEntry(slot, length());
  expect((await sessionsOf('a')).map(isBlank)).toEqual([false]);
});

test('a baseline stays apart from the day’s visit, and a score moves between the two', async () => {
  await saveEntry(slot, length(30));
  await saveEntry(slot, trials(3, 7));
  await moveScore(slot, goal, 'accuracy', true);
  expect([await minutes(), await readings()]).toEqual([[undefined, 30], ['baseline 3/10']]);
  await moveScore(slot, goal, 'accuracy', false);
  expect([await minutes(), await readings()]).toEqual([[30], ['3/10']]);
  await saveEntry(slot, { ...trials(1, 4), baseline: true });
  expect(await readings()).toEqual(['baseline 1/5', '3/10']);
});

test('the CSV has only what was typed last, and nothing that was not recorded', async () => {
  const named = { ...goal, name: '=1+1' };
  await saveEntry(slot, trials(7, 3));
  await saveEntry(slot, { scored: { goal: named, score: { right: 1, cued: 1, missed: 0 } } });
  const timed = { goal: ownGoal('t', 'Sits'), score: { measure: 'own-time', value: 90 } } as const;
  await saveEntry(slot, { scored: timed, baseline: true });
  const text = await (await writeCsv(await clients.all())).text();
  const { data, meta } = Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true });
  const unrecorded = ['level', 'ladder', 'input', 'response_ms', 'duration_ms', 'verbal_cues', 'choices', 'asked'];
  const each = {
    ...{ time: slot.day, activity: 'own', medium: 'observed', typed: 'yes', pupil_id: '007' },
    ...Object.fromEntries(unrecorded.map((column) => [column, ''])),
  };
  expect(meta.fields?.slice(-7, -1)).toEqual(['path', 'goal', 'goal_id', 'baseline', 'typed', 'pupil_id']);
  expect(data).toMatchObject([
    { ...each, goal: 'Sits', goal_id: 't', baseline: 'yes', measure: 'own-time', value: '90' },
    { ...each, goal: "'=1+1", goal_id: 'g', baseline: 'no', outcome: 'independent' },
    { ...each, outcome: 'cued' },
  ]);
});

test('of two scores that two devices typed for one visit, the later stands whole, and clearing it leaves neither', async () => {
  await saveEntry(slot, trials(7, 3));
  const theirs = await findRecord('session', (await sessionsOf('a'))[0]!.id);
  await eraseRecords();
  await clients.save({ id: 'a', name: 'Client A', picture: 'hen-0' });
  await saveEntry(slot, trials(4, 1));
  await mergeIn([[theirs!]]);
  expect(await readings()).toEqual(['4/5']);
  await saveEntry(slot, NO_SCORE);
  expect(await readings()).toEqual([]);
  await saveEntry(slot, trials(7, 3));
  expect(await readings()).toEqual(['7/10']);
});
