import { travelTo } from '../../storage/fakeStorage';
import { expect, test } from 'vitest';
import { removeSamples } from '../../../src/storage/deleting';
import { itemsOf } from '../../../src/storage/items';
import { sessionsOf } from '../../../src/storage/sessions';
import { clients, goals, groups, plans } from '../../../src/storage/shelves';
import { countRecords } from '../../../src/storage/door';
import { isOwn } from '../../../src/storage/item';
import { OWN_MEASURES } from '../../../src/storage/measures';
import { dayOf } from '../../../src/storage/tally';
import { absencesOf } from '../../../src/therapy/measures/minutes';
import { minuteTotals } from '../../../src/therapy/measures/minuteTotals';
import { totalsOf } from '../../../src/therapy/measures/totals';
import { pastVisits } from '../../../src/therapy/samples/calendar';
import { addDays, weekdayOf } from '../../../src/therapy/workspace/days';
import { findClients } from '../../../src/therapy/wording/clientText';
import { blocksOf } from '../../../src/therapy/measures/blocks';
import { goalProgress } from '../../../src/therapy/measures/goal';
import { loadSamples } from '../../../src/therapy/samples/loadSamples';
import { draftNote, english, spanish } from '../records';

test('the samples load once, are whole, and go without touching a real client', { timeout: 60_000 }, async () => {
  travelTo('2026-03-02T00:05:00-08:00');
  const real = await clients.save({ name: 'Ángel', picture: 'hen-0' });
  await Promise.all([loadSamples(english.t), loadSamples(english.t)]);
  const all = await clients.all();
  expect(findClients(all, 'en', ' angel')).toEqual([real]);
  const samples = findClients(all, 'en').filter(({ sample }) => sample);
  expect(samples.map(({ name }) => name)).toEqual([...'ABCDEF'].map((letter) => `Client ${letter}`));

  for (const client of samples) {
    const history = await sessionsOf(client.id);
    for (const goal of await goals.ofClient(client.id))
      if (goal.criterion !== null) expect(goalProgress(goal, history).readings.length).toBeGreaterThan(2);
    for (const session of history) {
      const items = await itemsOf(session.id);
      expect(dayOf(session) < '2026-03-02').toBe(true);
      expect(items.length).toBeGreaterThanOrEqual(session.steps.reduce((sum, { length }) => sum + length.amount, 0));
      expect(items.filter((item) => item.level === null && !isOwn(item))).toEqual([]);
      const notes = [english, spanish].map((writer) => draftNote(writer, session, blocksOf(session, items, history)));
      expect(notes.join()).not.toMatch(/clinic\.|\{\{|undefined|NaN/);
    }
  }

  await removeSamples();
  expect([await clients.all(), await goals.all(), await groups.all(), await plans.all()]).toEqual([[real], [], [], []]);
  expect(await countRecords()).toBe(1);
});

test('on every day of a leap year, each weekday has twelve or more past visits, up to the latest', () => {
  for (let today = '2028-01-01'; today < '2029'; today = addDays(today, 1)) {
    for (const weekday of [1, 2, 3, 4, 5]) {
      const days = pastVisits(weekday, today);
      expect(new Set(days.map(weekdayOf))).toEqual(new Set([weekday]));
      expect([days.length >= 12, days[0]! < today, days[0]! >= addDays(today, -7)]).toEqual([true, true, true]);
    }
  }
});

test('on the first of a month, far to the east, the samples show the whole week', { timeout: 60_000 }, async () => {
  travelTo('2026-04-01T07:00:00+13:00', 'Pacific/Auckland');
  await loadSamples(english.t);
  const all = findClients(await clients.all(), 'en');
  const histories = await Promise.all(all.map(({ id }) => sessionsOf(id)));
  expect(new Set(all.flatMap(({ weekdays }) => weekdays))).toEqual(new Set([1, 2, 3, 4, 5]));
  expect(all.map(({ school }) => school?.[0])).toEqual(['S', 'N', undefined, 'S', 'N', 'N']);
  expect(all[1]!.reviewOn).toBe('2026-04-13');

  // From January to March 2026 there are 13 Mondays, Tuesdays, Thursdays and Fridays, and 12 Wednesdays.
  const totals = all.map((client, at) =>
    minuteTotals(client, histories[at]!, { from: '2026-01-01', to: '2026-03-31' }),
  );
  expect(totals.map((one) => [one.given, one.due, one.absences, one.makeUp, one.byKind.remote, one.toConfirm])).toEqual(
    [
      [390, 390, 1, 30, 0, 0],
      [750, 780, 1, 0, 0, 0],
      [540, undefined, 0, 0, 0, 0],
      [330, 390, 2, 0, 0, 0],
      [780, 780, 0, 0, 30, 0],
      [750, 780, 0, 0, 0, 1],
    ],
  );
  expect(absencesOf(all[0]!, histories[0]!)).toMatchObject([{ day: '2026-03-23', madeUpOn: ['2026-03-25'] }]);

  const own = (await goals.all()).filter(isOwn);
  const scored = own.filter(({ criterion }) => criterion !== null);
  expect([own.length, new Set(scored.map(({ measure }) => measure))]).toEqual([5, new Set(OWN_MEASURES)]);
  for (const goal of scored) {
    const { baseline, latest } = goalProgress(goal, await sessionsOf(goal.clientId));
    expect([baseline!.baseline, baseline!.day < latest!.day]).toEqual([true, true]);
  }

  const [group] = await groups.all();
  for (const id of Object.keys(group!.members)) {
    const together = (await sessionsOf(id)).filter(({ groupId }) => groupId);
    const withTiles = together.map(
      ({ tallies }) => totalsOf(tallies.filter(({ medium }) => medium === 'tiles')).scored,
    );
    expect(withTiles).toEqual([10, 10, 10]);
  }

  const adult = histories[2]!.at(-1)!;
  const found = (wanted: string) => {
    const { independent, scored: targets } = totalsOf(adult.tallies.filter(({ side }) => side === wanted));
    return independent / targets;
  };
  expect(found('left')).toBeLessThan(0.4);
  expect(found('right')).toBeGreaterThan(0.8);
  expect([adult.subjective, adult.assessment, adult.plan].filter(Boolean)).toHaveLength(3);
});
