import { travelTo } from '../storage/fakeStorage';
import { screen, waitFor } from '@testing-library/react';
import Papa from 'papaparse';
import { beforeEach, expect, test, vi } from 'vitest';
import { advanceSession } from '../../src/session/advance';
import { takeUp, type OpenSession, type SessionEvent } from '../../src/session/session';
import { stepAt, usualStep } from '../../src/session/steps';
import { findActivity } from '../../src/activities/catalog';
import { itemsOf } from '../../src/storage/items';
import type { PlanStep } from '../../src/storage/records/plan';
import { THERAPIST_ID } from '../../src/storage/records/therapist';
import { openSessions, sessionsOf, updateSession } from '../../src/storage/sessions';
import { clients, goals, therapists } from '../../src/storage/shelves';
import { dayOf } from '../../src/storage/tally';
import { importPupils } from '../../src/therapy/import/importing';
import { blocksOf } from '../../src/therapy/measures/blocks';
import { goalProgress, standingsAfter } from '../../src/therapy/measures/goal';
import { logCsv, totalsCsv } from '../../src/therapy/minutes/minutesCsv';
import { clientMonth } from '../../src/therapy/minutes/month';
import { confirmMinutes, markAbsence } from '../../src/therapy/minutes/saving';
import { saveEntry } from '../../src/therapy/paper/saving';
import { CaseloadReportScreen } from '../../src/therapy/reports/ReportScreen';
import { keepSession, readStored, seatsOf } from '../../src/therapy/session/keeping';
import { begin } from '../../src/therapy/session/starting';
import { show } from '../ui/input/page';
import { read } from './import/caseload';
import { draftNote, english } from './records';

// March 2026 in Los Angeles has five Mondays, five Tuesdays and four Wednesdays. The clocks go forward on the 8th.
const CASELOAD = [
  'Name|School|Days|Minutes a week|Minutes a month|Goal',
  'Pupil A|North|Mon/Wed|2 x 30||Handwriting',
  'Pupil B|North|Mon|30||',
  'Pupil C|South|Tue||120|Handwriting',
  'Pupil D|North|Wed|30||Cutting',
];

const pupil = async (letter: string) => (await clients.all()).find(({ name }) => name === `Pupil ${letter}`)!;
const goalOf = async (letter: string) => (await goals.ofClient((await pupil(letter)).id))[0]!;
const historyOf = async (letter: string) => sessionsOf((await pupil(letter)).id);

/** Holds a session of one step, and gives the first client's record. Each event takes a second. */
async function hold(letters: string, step: PlanStep, from: string, to: string, events: SessionEvent[]) {
  travelTo(from);
  await begin(await Promise.all([...letters].map(async (letter) => ({ client: await pupil(letter), steps: [step] }))));
  const seats = (await seatsOf(await readStored((await openSessions())[0]!.id))) as OpenSession['seats'];
  const opened = takeUp({ visit: from, seed: 1, now: Date.now(), seats });
  const played = [{ kind: 'open', at: 0 } as const, ...events].reduce(
    (session, event) => advanceSession(session, { ...event, now: session.now + 1000 }),
    opened,
  );
  travelTo(to);
  await keepSession(opened, advanceSession(played, { kind: 'end', now: Date.now() }));
  return (await historyOf(letters[0]!)).at(-1)!;
}

async function tally(letter: string, from: string, to: string, trials: Record<string, number>) {
  const { activity: goal } = await goalOf(letter);
  const taps = Object.entries(trials).flatMap(([score, times]) =>
    Array(times).fill({ kind: 'tally', seat: 0, goal, tap: { kind: 'trial', score } }),
  );
  return hold(letter, usualStep('own'), from, to, taps);
}

async function type(letter: string, day: string, right: number | undefined, more: object) {
  const scored =
    right === undefined ? undefined : { goal: await goalOf(letter), score: { right, cued: 0, missed: 10 - right } };
  await saveEntry({ clientId: (await pupil(letter)).id, day, place: 0 }, { scored, ...more });
}

beforeEach(async () => {
  travelTo('2026-03-01T09:00:00-08:00');
  await importPupils(read(CASELOAD).pupils);
  await therapists.save({ id: THERAPIST_ID, name: 'Therapist T', credentials: 'OTR/L' });
  await clients.save({
    name: 'Sample S',
    picture: 'hen-0',
    sample: true,
    absences: { '2026-03-02': { reason: 'other' } },
  });
  await goals.update((await goalOf('A')).id, { criterion: 80, needed: 2, outOf: 3, from: '2026-03-01' });
  const [a, b] = [await pupil('A'), await pupil('B')];

  await type('A', '2026-02-20', 3, { baseline: true });
  const first = await tally('A', '2026-03-02T09:00-08:00', '2026-03-02T09:27-08:00', { right: 6, cued: 2, missed: 2 });
  await confirmMinutes(first, 30);
  await markAbsence(a.id, '2026-03-04', { reason: 'absent' });

  const scores = ['right', 'cued', 'right', 'right', 'missed', 'right'].map(
    (score, turn) => ({ kind: 'run', event: { kind: 'score', score, seat: turn % 2 } }) as SessionEvent,
  );
  const withTiles = stepAt(findActivity('i-spy')!, 2, 'tiles');
  const ready = { kind: 'run', event: { kind: 'ready' } } as const;
  await confirmMinutes(
    await hold('AB', withTiles, '2026-03-09T10:00-07:00', '2026-03-09T10:40-07:00', [ready, ...scores]),
    45,
  );

  // This one's length is never confirmed.
  await tally('A', '2026-03-16T09:00-07:00', '2026-03-16T09:20-07:00', { right: 9, missed: 1 });
  await markAbsence(b.id, '2026-03-16', { reason: 'unavailable' });
  await markAbsence(a.id, '2026-03-18', { reason: 'closed' });

  // Paper data comes late, and out of order.
  travelTo('2026-03-27T15:00-07:00');
  await type('A', '2026-03-11', 7, { service: { minutes: 25 } });
  await type('A', '2026-03-06', 8, { service: { minutes: 30, makeUp: { for: '2026-03-04' } } });
  await type('B', '2026-03-23', undefined, { service: { minutes: 30 } });

  const late = await tally('C', '2026-03-31T23:45-07:00', '2026-04-01T00:15-07:00', { right: 1, missed: 3 });
  await updateSession(late.id, { service: 'remote' });
  await confirmMinutes(late, 30);
  travelTo('2026-04-02T09:00-07:00');
});

async function csvOf(write: typeof totalsCsv, month: string, columns: string): Promise<string[]> {
  const rows = [...'ABCD'].map(async (one) => clientMonth(await pupil(one), await historyOf(one), month, '2026-04-02'));
  const text = await write(await Promise.all(rows)).text();
  const { data } = Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true });
  return data.map((row) =>
    columns
      .split(' ')
      .map((column) => row[column] || '_')
      .join(' '),
  );
}

test('the minutes', async () => {
  const columns = 'client given due difference individual group remote make_up services absences to_confirm';
  expect(await csvOf(totalsCsv, '2026-03', columns)).toEqual([
    'Pupil A 130 270 -140 85 45 0 30 4 2 1',
    'Pupil B 75 150 -75 30 45 0 0 2 1 0',
    'Pupil C 30 120 -90 0 0 30 0 1 0 0',
    'Pupil D 0 120 -120 0 0 0 0 0 0 0',
  ]);
  expect(await csvOf(logCsv, '2026-03', 'client day entry minutes service make_up_for reason made_up_on')).toEqual([
    'Pupil A 2026-03-02 service 30 individual _ _ _',
    'Pupil A 2026-03-04 absence _ _ _ absent 2026-03-06',
    'Pupil A 2026-03-06 service 30 individual 2026-03-04 _ _',
    'Pupil A 2026-03-09 service 45 group _ _ _',
    'Pupil A 2026-03-11 service 25 individual _ _ _',
    'Pupil A 2026-03-16 to confirm _ individual _ _ _',
    'Pupil A 2026-03-18 absence _ _ _ closed _',
    'Pupil B 2026-03-09 service 45 group _ _ _',
    'Pupil B 2026-03-16 absence _ _ _ unavailable _',
    'Pupil B 2026-03-23 service 30 individual _ _ _',
    'Pupil C 2026-03-31 service 30 remote _ _ _',
  ]);
  // A baseline is no service, and none of the late session falls in April.
  for (const month of ['2026-02', '2026-04']) expect(await csvOf(logCsv, month, 'client')).toEqual([]);
});

test('the goals', async () => {
  const { readings, metOn, baseline } = goalProgress(await goalOf('A'), await historyOf('A'));
  expect(readings.map(({ day, value, met }) => [day, value, met])).toEqual([
    ['2026-02-20', 30, undefined],
    ['2026-03-02', 60, false],
    ['2026-03-06', 80, true],
    ['2026-03-11', 70, false],
    ['2026-03-16', 90, true],
  ]);
  expect([baseline?.value, metOn]).toEqual([30, '2026-03-16']);
  expect(goalProgress(await goalOf('C'), await historyOf('C'))).toMatchObject({
    readings: [{ day: '2026-03-31', value: 25 }],
    metOn: undefined,
  });
});

async function noteOf(letter: string, day: string): Promise<string[]> {
  const history = await historyOf(letter);
  const session = history.find((one) => dayOf(one) === day)!;
  const standings = standingsAfter(session.id, history, await goals.ofClient(session.clientId));
  return draftNote(english, session, blocksOf(session, await itemsOf(session.id), history), standings).split('\n');
}

test('the notes', async () => {
  expect(await noteOf('A', '2026-03-02')).toEqual([
    'Handwriting: 6 of 10 right without a cue (60%), 2 more with a cue, criterion not met. ' +
      'Baseline, 20 February: 3 of 10 right without a cue (30%). Goal not yet met (0 of 1 session at criterion; 2 needed).',
    '2 March 2026. Individual session, total time 30 min.',
    'Skill worked on: Handwriting.',
  ]);
  expect((await noteOf('A', '2026-03-06'))[1]).toBe(
    '6 March 2026. Individual session, make-up for 4 March, total time 30 min.',
  );
  expect((await noteOf('A', '2026-03-16')).slice(0, 2)).toEqual([
    'Handwriting: 9 of 10 right without a cue (90%), criterion met. ' +
      'Earlier, 11 March: 7 of 10 right without a cue (70%). Goal met on 16 March.',
    '16 March 2026. Individual session, total time not yet confirmed (20 min by the clock).',
  ]);
  expect(await noteOf('B', '2026-03-23')).toEqual(['23 March 2026. Individual session, total time 30 min.']);
  expect((await noteOf('C', '2026-03-31'))[1]).toBe('31 March 2026. Remote session, total time 30 min.');

  for (const [letter, other, third] of [
    ['A', 'B', '1 missed'],
    ['B', 'A', '1 cued'],
  ] as const) {
    const note = await noteOf(letter, '2026-03-09');
    expect(note[0]).toMatch(/^I Spy with real tiles, .* 2 of 3 independent \(67%\)/);
    expect(note[1]).toBe('9 March 2026. Group session, total time 45 min.');
    expect(note.join(' ')).toContain(third);
    expect(note.join(' ')).not.toContain(`Pupil ${other}`);
  }
});

test('the reports', async () => {
  vi.stubGlobal(
    'ResizeObserver',
    class {
      observe() {}
      disconnect() {}
    },
  );
  show(<CaseloadReportScreen />);
  const names = () => [...document.querySelectorAll('article')].map((report) => report.getAttribute('aria-label'));
  await waitFor(() => expect(names()).toEqual(['Pupil A', 'Pupil B', 'Pupil C']), { timeout: 30_000 });
  expect(screen.getByText(/1 with nothing in this period/).textContent).toContain('1 sample');

  // The period runs to Thursday 2 April, so Wednesday the 1st is due too.
  const [a, b, c] = [...document.querySelectorAll('article')].map(({ textContent }) => textContent);
  expect(a).toContain('130 given, 300 due so far. In 4 sessions: 85 min individual, 45 min in a group.');
  expect(a).toContain('Make-ups account for 30 min. 1 more session has no confirmed length');
  expect(a).toMatch(/2 absences: Mar 4 \([^)]*made up on Mar 6\); Mar 18/);
  expect(a).toMatch(/Met on March 16.*Baseline, Feb 20: 3 of 10.*Latest, Mar 16: 9 of 10/);
  expect(b).toContain('75 given, 150 due so far. In 2 sessions: 30 min individual, 45 min in a group.');
  expect(c).toContain('30 given, 120 due so far. In 1 session: 30 min remote.');
  for (const report of [a, b, c]) expect(report).toContain('Therapist T, OTR/L');
});
