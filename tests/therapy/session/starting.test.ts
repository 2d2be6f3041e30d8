import { fillDisk } from '../../storage/fakeStorage';
import { beforeEach, expect, test } from 'vitest';
import { nextEvent } from '../../../src/activities/run/nextEvent';
import { moveEvent } from '../../../src/game/match/match';
import { lastRound } from '../../../src/game/rules/game';
import { legalMoves } from '../../../src/game/rules/view';
import { advanceSession } from '../../../src/session/advance';
import { newRecord, takeUp, type SessionEvent } from '../../../src/session/session';
import { findingStep, usualStep } from '../../../src/session/steps';
import { stripOf } from '../../../src/session/strip';
import { deleteClient } from '../../../src/storage/deleting';
import { OWN } from '../../../src/storage/item';
import { correctItem, itemsOf } from '../../../src/storage/items';
import { writeForTab } from '../../../src/storage/local';
import { ownGoal } from '../../../src/storage/ownGoal';
import { saveHeld } from '../../../src/storage/saving';
import { getSession, openSessions, saveSessions, sessionsOf } from '../../../src/storage/sessions';
import { clients, goals, plans } from '../../../src/storage/shelves';
import { localTimestamp } from '../../../src/storage/time';
import { stepsForHome } from '../../../src/therapy/home-practice/assigning';
import { keepSession, readStored, seatsOf } from '../../../src/therapy/session/keeping';
import { canResume, sessionToResume, tabSession } from '../../../src/therapy/session/resuming';
import { begin, lastPlan, resumeOrRepeat } from '../../../src/therapy/session/starting';
import { FELT } from '../../session/byHand';

const newClient = async (name = 'Ana', settings = {}) => (await clients.save({ name, picture: 'hen-1', settings }))!;
const SCORED = usualStep('counting', undefined, 'tiles');
const GAME = usualStep('chicken-foot');

let visits = 0;
beforeEach(() => writeForTab('session', undefined));

/** Takes up the tab's session as its screen does, and saves each event. */
async function openTab() {
  const id = (await tabSession())!;
  const stored = await readStored(id);
  const seats = await seatsOf(stored);
  const tab = {
    id,
    session: takeUp({ visit: `tab${visits++}`, seed: 4, now: Date.now(), seats, games: stored.games }),
    async send(event: SessionEvent) {
      const before = tab.session;
      tab.session = advanceSession(before, { ...event, now: before.now + 1000 });
      await keepSession(before, tab.session, await readStored(id));
    },
    async score(times: number) {
      await tab.send({ kind: 'open', at: 0 });
      await tab.send({ kind: 'run', event: { kind: 'ready' } });
      for (let time = 0; time < times; time++)
        await tab.send({ kind: 'run', event: { kind: 'score', score: 'right' } });
    },
    round: () => lastRound(tab.session.step!.match!.game),
    async move(times: number) {
      await tab.send({ kind: 'open', at: 0 });
      for (let time = 0; time < times; time++) {
        await tab.send({ kind: 'match', event: moveEvent(legalMoves(tab.round())[0]!), input: 'touch' });
      }
    },
  };
  return tab;
}

test('Start resumes an open session, repeats an ended one, and follows a plan that was edited since', async () => {
  const client = await newClient();
  expect(await resumeOrRepeat(client)).toBe(false);
  const plan = (await plans.save({ name: 'Weekly', steps: [SCORED] }))!;
  await begin([{ client, steps: plan.steps, planId: plan.id }]);
  const first = await openTab();
  await first.score(1);
  await resumeOrRepeat(client);
  expect(await tabSession()).toBe(first.id);

  await first.send({ kind: 'end' });
  await resumeOrRepeat(client);
  const second = await openTab();
  expect(second.id).not.toBe(first.id);
  expect(second.session.seats[0].record.steps).toMatchObject([{ ...SCORED, status: 'waiting', activeMs: 0 }]);

  const edited = { ...plan, steps: [usualStep('sorting')] };
  expect(lastPlan(await sessionsOf(client.id), [edited])?.steps).toEqual(edited.steps);
});

async function groupGame() {
  const [a, b] = [await newClient('A'), await newClient('B')];
  await begin([a, b].map((client) => ({ client, steps: [GAME] })));
  const group = await openTab();
  await group.move(6);
  await group.send({ kind: 'leave' });
  await group.move(0);
  return { a, b, group };
}

test('a session for A alone leaves the group’s seats, hands and turns as they were', async () => {
  const { a, b, group } = await groupGame();
  await begin([{ client: a, steps: [SCORED] }]);
  const alone = await openTab();
  await alone.score(1);
  await alone.send({ kind: 'end' });

  expect(sessionToResume(await openSessions(), a.id)?.groupId).toBe(group.session.id);
  await resumeOrRepeat(b);
  const resumed = await openTab();
  await resumed.move(0);
  expect(resumed.round()).toEqual(group.round());
  await resumed.move(4);
  for (const { name, number, record } of resumed.session.seats) {
    const turns = resumed.round().moves.filter(({ by, kind }) => by === number && kind !== 'draw');
    expect(name).toBe('AB'[number]);
    expect((await itemsOf(record.id)).map(({ seat }) => seat)).toEqual(turns.map(() => number));
  }
  expect(lastPlan(await sessionsOf(b.id), [])).toBeUndefined();
});

test('B keeps his seat and his hand after A is deleted', async () => {
  const { a, b, group } = await groupGame();
  await deleteClient(a.id);
  await resumeOrRepeat(b);
  const resumed = await openTab();
  await resumed.move(0);
  expect([resumed.session.seats.map(({ number }) => number), resumed.round()]).toEqual([[1], group.round()]);
});

test('a group that begins again ends the one that it left open', async () => {
  const { a, b, group } = await groupGame();
  await begin([a, b].map((client) => ({ client, steps: [GAME] })));
  const records = await Promise.all(group.session.seats.map(({ record }) => getSession(record.id)));
  expect(records.map((record) => canResume(record!))).toEqual([false, false]);
});

test.each(['ends it', 'starts another'])('six answers are kept though another tab %s before the first', async (how) => {
  const client = await newClient();
  await begin([{ client, steps: [{ ...SCORED, length: { unit: 'items', amount: 9 } }] }]);
  const [first, second] = [await openTab(), await openTab()];
  await (how === 'ends it' ? second.send({ kind: 'end' }) : begin([{ client, steps: [SCORED] }]));
  expect((await sessionsOf(client.id)).map(({ id }) => id)).not.toContain(first.id);

  await first.score(6);
  const kept = (await sessionsOf(client.id)).find(({ id }) => id === first.id)!;
  expect([kept.itemCount, kept.endedAt, kept.steps[0]!.status]).toEqual([6, undefined, 'started']);
});

test('a session that was ended in another tab stays ended while nobody plays', async () => {
  await begin([{ client: await newClient(), steps: [SCORED] }]);
  const first = await openTab();
  await first.score(1);
  await (await openTab()).send({ kind: 'end' });
  const ended = await getSession(first.id);
  await first.send({ kind: 'tick' });
  expect([ended!.endedAt, await getSession(first.id)]).toEqual([expect.any(String), ended]);
});

test('cues that are logged after a correction add to it', async () => {
  await begin([{ client: await newClient(), steps: [GAME] }]);
  const first = await openTab();
  await first.move(0);
  await first.send({ kind: 'cue', cue: 'verbal', seat: 0 });
  const [{ id }] = await itemsOf(first.id);
  await correctItem(first.id, id, ({ cues }) => ({ cues: { ...cues, verbal: 0 } }));

  const resumed = await openTab();
  await resumed.move(0);
  for (const cue of ['physical', 'physical', 'verbal']) await resumed.send({ kind: 'cue', cue, seat: 0 });
  expect(await itemsOf(first.id)).toMatchObject([{ id, cues: { verbal: 1, physical: 2 } }]);
});

test.each([true, false])('Don’t count on a turn stands when another tab plays it (caught up: %s)', async (hears) => {
  await begin([{ client: await newClient(), steps: [GAME] }]);
  const [first, second] = [await openTab(), await openTab()];
  await first.move(0);
  await second.move(0);
  await second.send({ kind: 'dont-count', seat: 0 });
  if (hears) await first.send({ kind: 'catch-up', stored: await readStored(first.id) });
  expect(stripOf(first.session).leftOut).toBe(hears);
  await first.move(4);
  expect((await itemsOf(first.id))[0]).toMatchObject({ result: 'measured', counted: false });
});

test('a color task on the screen is left out for a client whose pips have one color', async () => {
  const client = await newClient('Ana', { brightPips: 'yellow' });
  await begin([{ client, steps: [usualStep('colors'), usualStep('colors', client, 'tiles'), usualStep('juggling')] }]);
  expect((await openTab()).session.seats[0].record.steps).toMatchObject([{ activity: 'colors', medium: 'tiles' }]);
});

test('a session that starts with storage full is held and read, and saved once there is room', async () => {
  const client = await newClient();
  const freeSpace = fillDisk();
  await begin([{ client, steps: [SCORED] }]);
  const tab = await openTab();
  await tab.score(5);
  await tab.send({ kind: 'end' });
  expect(await sessionsOf(client.id)).toMatchObject([{ itemCount: 5, endedAt: expect.any(String) }]);
  freeSpace();
  await saveHeld();
  expect([Object.keys(localStorage).filter((key) => key.includes('held/')), (await itemsOf(tab.id)).length]).toEqual([
    [],
    5,
  ]);
});

test.each([
  ['across midnight', '2026-03-04T00:10:00-08:00', true],
  ['with the clock put back a day', '2026-03-02T23:40:00-08:00', true],
  ['a day later', '2026-03-05T09:00:00-08:00', false],
  ['once a clock that was a year fast is corrected', '2025-03-04T09:00:00-08:00', false],
])('an open session, %s (%s), is resumed: %s', (_, now, resumed) => {
  const open = { startedAt: '2026-03-03T23:30:00.000-08:00', home: false };
  expect(canResume(open, new Date(now))).toBe(resumed);
  expect(canResume({ ...open, endedAt: open.startedAt }, new Date(now))).toBe(false);
});

test('the level that Finding a level points to is saved as the client’s own', async () => {
  const client = await newClient();
  await begin([{ client, steps: [findingStep('colors')] }]);
  const tab = await openTab();
  await tab.send({ kind: 'open', at: 0 });
  await tab.send({ kind: 'fit', limits: FELT, aids: {}, input: 'touch' });
  for (let run; !(run = tab.session.step!.run).finished;) await tab.send({ kind: 'run', event: await nextEvent(run) });
  await expect.poll(async () => (await clients.get(client.id))?.levels).toEqual({ colors: 10 });
  expect((await itemsOf(tab.id)).map(({ finding }) => finding)).toEqual(Array(12).fill(true));
});

const giveGoal = (clientId: string) => goals.save({ ...ownGoal(`${clientId}-goal`, 'Copies a sentence'), clientId });
const stepsOfTab = async () =>
  (await readStored((await tabSession())!)).seats.map(({ record }) => record.steps.map(({ activity }) => activity));

test('a first Start leads to the goals that she scores, whatever was typed in before, and saves each tap', async () => {
  const client = await newClient();
  expect(await resumeOrRepeat(client)).toBe(false);
  const goal = (await giveGoal(client.id))!;
  const typed = {
    ...newRecord({ id: 'typed', clientId: client.id, startedAt: localTimestamp() }, [GAME]),
    typed: true,
  };
  await saveSessions([{ after: typed }]);
  expect(await resumeOrRepeat(client)).toBe(true);
  expect(await stepsOfTab()).toEqual([[OWN]]);

  const tab = await openTab();
  await tab.send({ kind: 'open', at: 0 });
  await tab.send({ kind: 'tally', seat: 0, goal: goal.activity, tap: { kind: 'cue', cue: 'verbal' } });
  await tab.send({ kind: 'tally', seat: 0, goal: goal.activity, tap: { kind: 'trial', score: 'right' } });
  await tab.send({ kind: 'close' });
  await tab.send({ kind: 'add', step: SCORED });
  expect((await getSession(tab.id))!.tallies).toMatchObject([{ label: 'Copies a sentence', outcomes: { cued: 1 } }]);
  expect(await stepsOfTab()).toEqual([[OWN, 'counting']]);
});

test('a step is left out for a whole group or for nobody', async () => {
  const seated = [await newClient('Client A'), await newClient('Client B', { brightPips: 'yellow' })];
  const parts = seated.map((client) => ({ client, steps: [usualStep('colors'), usualStep(OWN), SCORED] }));
  await begin(parts);
  expect(await stepsOfTab()).toEqual([['counting'], ['counting']]);
  await giveGoal(seated[1]!.id);
  await begin(parts);
  expect(await stepsOfTab()).toEqual(Array(2).fill([OWN, 'counting']));
});

test('her own goals are never sent home', async () => {
  const steps = stepsForHome(await newClient(), [usualStep(OWN), usualStep('own:goal'), GAME]);
  expect(steps).toEqual([GAME]);
});
