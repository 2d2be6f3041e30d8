import '../storage/fakeStorage';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { advance } from '../../src/activities/run/advance';
import { startRun } from '../../src/activities/run/deal';
import { nextEvent } from '../../src/activities/run/nextEvent';
import { turnOf } from '../../src/activities/run/run';
import { correctItem, itemsOf } from '../../src/storage/items';
import { sessionsOf } from '../../src/storage/sessions';
import { clients } from '../../src/storage/shelves';
import { writeCsv } from '../../src/therapy/data/csv/csv';
import { blocksOf } from '../../src/therapy/measures/blocks';
import { withOutcome } from '../../src/therapy/measures/corrections';
import { standingsAfter } from '../../src/therapy/measures/goal';
import { addSessions } from '../storage/addSessions';
import { A_GOAL } from '../storage/examples';
import { draftNote, english } from './records';

const TIME = '2026-03-03T23:30:00.000-08:00';
const ROOM = { width: 1110, height: 580, minSide: 48, maxTiles: 55, colors: true };
const GOAL = { ...A_GOAL, activity: 'matching-cards', cueLimit: { kind: 'verbal', most: 2 }, needed: 1, outOf: 1 };

/** What happens at each item, and the outcome that it must have. Every pick takes two seconds. */
const SCRIPT = [
  ['right', 'independent'],
  ['right', 'independent'],
  ['verbal right', 'cued'],
  ['hint right', 'cued'],
  ['wrong right', 'cued'],
  ['skip', 'missed'],
  ['verbal right dont-count', 'not counted'],
  ['verbal right', 'cued'],
  ['right', 'independent'],
  ['right', 'independent'],
  ['right', 'independent'],
];

async function play() {
  let ms = 0;
  const now = () => ({ ms, time: TIME, input: 'touch' });
  const plan = { activity: 'matching-cards', level: 2, runId: 'run', seed: 7, items: SCRIPT.length };
  let run = startRun(plan, ROOM, now());
  for (const [moves] of SCRIPT) {
    while (turnOf(run).kind !== 'choose') run = advance(run, { ...(await nextEvent(run)), at: now() });
    for (const move of moves.split(' ')) {
      const { right, choices } = turnOf(run);
      const id = move === 'right' ? right[0] : move === 'wrong' && choices.find((choice) => !right.includes(choice));
      if (id) ms += 2000;
      const event = id ? { kind: 'choose', id } : move === 'verbal' ? { kind: 'cue', cue: move } : { kind: move };
      run = advance(run, { ...event, at: now() });
    }
  }
  return run.items;
}

test('a scripted session gives the note, goal status and CSV worked out beforehand, and follows a correction', async () => {
  const client = await clients.save({ name: 'Alias', picture: 'hen-0' });
  const [id] = await addSessions([{ items: await play(), clientId: client.id, startedAt: TIME, steps: [] }]);
  const note = async () => {
    const history = await sessionsOf(client.id);
    return draftNote(
      english,
      history[0],
      blocksOf(history[0], await itemsOf(id), history),
      standingsAfter(id, history, [GOAL]),
    );
  };

  const [goal, day, skill, figures] = (await note()).split('\n');
  expect(day).toBe('3 March 2026. Individual session, total time not yet confirmed.');
  expect(skill).toBe('Skill worked on: visual discrimination.');
  expect(figures.split('by touch. ')[1]).toBe(
    '5 of 10 independent (50%), 4 cued, 1 missed. 2 verbal cues, 2 cues from the app. Median response 2 s. 1 item not counted.',
  );
  expect(goal).toContain('7 of 10 (70%), counting 2 after a permitted cue, criterion not met. Goal not yet');
  const rows = Papa.parse(await (await writeCsv([client])).text(), { header: true, skipEmptyLines: true }).data;
  expect(rows.map(({ outcome }) => outcome)).toEqual(SCRIPT.map(([, outcome]) => outcome));

  await correctItem(id, 'run-5', (item) => withOutcome(item, 'independent'));
  expect(await note()).toContain('6 of 10 independent (60%), 4 cued. ');
  expect(await note()).toContain(
    '8 of 10 (80%), counting 2 after a permitted cue, criterion met. Goal met on 3 March.',
  );
});
