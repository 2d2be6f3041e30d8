import '../storage/fakeStorage';
import { expect, test, vi } from 'vitest';
import { standingOf } from '../../src/path/standing';
import { waitingSteps } from '../../src/session/session';
import { usualStep } from '../../src/session/steps';
import { OWN, PATH } from '../../src/storage/item';
import { itemsOfEach } from '../../src/storage/items';
import { ownGoal } from '../../src/storage/ownGoal';
import { clients, goals } from '../../src/storage/shelves';
import { csvRows } from '../../src/therapy/data/csv/rows';
import { stepsForHome } from '../../src/therapy/home-practice/assigning';
import { briefResults } from '../../src/therapy/measures/conditions';
import { errorsOf } from '../../src/therapy/measures/errors';
import { standingFrom } from '../../src/therapy/session/clientPath';
import { readStored, seatsOf } from '../../src/therapy/session/keeping';
import { resultLine } from '../../src/therapy/wording/figureText';
import { levelText, taskName } from '../../src/therapy/wording/names';
import { stepText } from '../../src/therapy/wording/planWords';
import { GREEN, greenForRed, HISTORY, mixed, playtime, RED, right } from '../children/grown-ups/history';
import { addSessions } from '../storage/addSessions';
import { english, itemsFrom, note, sessionOn } from './records';

vi.mock('../../src/storage/items', { spy: true });

const { record, items: chosen } = playtime(10, 600, {
  'numeral-9': [mixed(6, 9), ...right(2)],
  'same-5': right(2),
  'same-3': right(1),
});
const steps = [...record.steps, { ...usualStep('i-spy'), status: 'done' as const, activeMs: 60_000 }];
const items = [...chosen, ...itemsFrom('IM', { step: 1 })];

test('the note has the path as one paragraph, with its own time, and a line for each strand', () => {
  const [numeral9, , , same5, , same3] = chosen;
  const [path, seeing, numerals, spy, , skills] = note(items, { steps }).split('\n');
  expect(skills).toBe('Skills worked on: early number skills; figure-ground.');
  expect(path).toMatch(/^Early learning tasks, 10 min, by touch\. 5 of 6 independent \(83%\), 1 cued\./);
  expect(seeing).toBe(
    `${taskName(english, same3)}: ${levelText(english, same3)}, 1 of 1 independent (100%); ${levelText(english, same5)}, 2 of 2 independent (100%).`,
  );
  expect(numerals).toBe(`${taskName(english, numeral9)}: ${levelText(english, numeral9)}, 2 of 3 independent (67%).`);
  expect(spy).toMatch(/^I Spy, level 2 .*1 min, by touch\. 1 of 2 independent/);
});

test('the list of sessions has one line for the path', () => {
  expect(briefResults(sessionOn(10, items, { steps })).map((result) => resultLine(english, result))).toEqual([
    'Early learning tasks: 5 of 6 independent (83%)',
    'I Spy, level 2: 1 of 2 independent (50%)',
  ]);
});

test('a row of the CSV names its strand and milestone, and says whether the path chose it', () => {
  const rows = csvRows({ id: 'a', name: 'A', sample: false }, { ...record, steps }, items);
  expect(rows[0]).toMatchObject({ activity: 'counting', ladder: 'numerals', milestone: 'numeral-9', path: 'yes' });
  expect(rows.at(-1)).toMatchObject({ activity: 'i-spy', ladder: undefined, milestone: undefined, path: 'no' });
});

test('the same two numbers are one mix-up as colors and another as numbers', () => {
  const work = playtime(10, 60, { 'hear-5': [greenForRed, greenForRed], 'numeral-9': [mixed(RED, GREEN)] });
  expect(errorsOf(work.items).confusions).toEqual([
    { of: 'color', wanted: RED, picked: GREEN, count: 2 },
    { of: 'number', wanted: RED, picked: GREEN, count: 1 },
  ]);
});

test('a seat has the standing from the other sessions with work on a strand, and reads no others', async () => {
  const client = (await clients.save({ name: 'Ana', picture: 'hen-0' }))!;
  const sessions = [...HISTORY, { record: { ...record, id: 'spy', steps: [] }, items: itemsFrom('II') }];
  await addSessions(sessions.map(({ record, items }) => ({ ...record, clientId: client.id, items })));
  const [{ standing }] = await seatsOf(await readStored('march-5-18'));
  // `same-5` is learned only by the items of March 5 itself.
  expect(Object.keys(standing!.learned).sort()).toEqual(['give-3', 'give-5']);
  expect(vi.mocked(itemsOfEach).mock.calls.flat(2)).not.toContain('spy');
  expect(stepsForHome(client, [usualStep(PATH)])).toEqual([usualStep(PATH)]);
  expect(stepText(english.t, usualStep(PATH), client)).toBe('Chooses its own tasks · 10 minutes');
});

test('a client who starts on her own goals has her standing, for a path that is added later', async () => {
  const { id: clientId } = (await clients.save({ name: 'Client A', picture: 'hen-0' }))!;
  await goals.save({ ...ownGoal('coat', 'Will zip a coat'), clientId });
  const today = { ...record, id: 'today', steps: waitingSteps([usualStep(OWN)]), items: [] };
  const earlier = HISTORY.map(({ record, items }) => ({ ...record, id: `earlier ${record.id}`, items }));
  await addSessions([...earlier, today].map((session) => ({ ...session, clientId })));
  const [{ standing }] = await seatsOf(await readStored('today'));
  expect(Object.keys(standing!.learned).sort()).toEqual(['give-3', 'give-5', 'same-3', 'same-5']);
});

test('the first level says where to look, as an age would', () => {
  expect(standingFrom({ settings: {} }, [])).toEqual(standingOf({}, []));
  expect(standingFrom({ settings: { firstLevel: 'school' } }, [])).toEqual(standingOf({ age: 6 }, []));
  expect(standingFrom({ settings: { firstLevel: 'adult' } }, [])).toEqual(standingOf({ age: 8 }, []));
});
