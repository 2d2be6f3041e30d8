import { describe, expect, test } from 'vitest';
import type { Client } from '../../../src/storage/records/client';
import type { Due } from '../../../src/storage/records/service';
import type { Session } from '../../../src/storage/records/session';
import {
  absencesOf,
  awaitsMinutes,
  clockMinutes,
  daysOfMonth,
  usualMinutes,
  withArchived,
  withWeekdays,
  type Served,
} from '../../../src/therapy/measures/minutes';
import { dueSoFar, minuteTotals } from '../../../src/therapy/measures/minuteTotals';
import { amountText, readDue, withDue, type DueChange } from '../../../src/therapy/minutes/dues';
import { logCsv, totalsCsv } from '../../../src/therapy/minutes/minutesCsv';
import { clientMonth, openingMonth } from '../../../src/therapy/minutes/month';
import { sessionOn } from '../records';

// March 2026 starts on a Sunday. It has five Mondays and Tuesdays, and four of each other weekday.
const MARCH = daysOfMonth('2026-03');
const weekly = (minutes: number, visits?: number): Due => ({ minutes, per: 'week', visits });
const monthly = (minutes: number): Due => ({ minutes, per: 'month' });
const from = (due: Due, weekdays?: number[]): Served => ({ due: { '2026-02': due }, weekdays });
const MON_WED = from(weekly(60), [1, 3]);
const on = (day: number, changes: Partial<Session> = {}): Session => sessionOn(day, [], changes);
const dueOf = (client: Served, month: string, sessions: Session[] = []): number | undefined =>
  minuteTotals(client, sessions, daysOfMonth(month)).due;

describe('minutes given', () => {
  test('are those that were confirmed, by kind, and never from home', () => {
    const sessions = [
      on(2, { minutes: 30 }),
      on(4, { minutes: 25, groupId: 'group' }),
      on(5, { minutes: 20, service: 'remote', makeUp: { for: '2026-02-25' } }),
      on(9),
      on(10, { minutes: 15, home: true }),
      on(11, { typed: true }),
      on(12, { minutes: 0 }),
    ];
    expect(minuteTotals({ absences: { '2026-02-25': { reason: 'absent' } } }, sessions, MARCH)).toEqual({
      ...{ given: 75, makeUp: 20, due: undefined, services: 3, absences: 0, toConfirm: 1 },
      byKind: { individual: 30, group: 25, remote: 20 },
    });
    expect(sessions.filter(awaitsMinutes).map(({ id }) => id)).toEqual(['march-9']);
  });

  test('belong to the day on which a session started, across midnight and a change of the clock', () => {
    const late = on(31, { minutes: 45, endedAt: '2026-04-01T00:15:00.000-08:00' });
    expect(['2026-03', '2026-04'].map((month) => minuteTotals({}, [late], daysOfMonth(month)).given)).toEqual([45, 0]);
    const [startedAt, endedAt] = ['2026-03-08T01:45:00.000-08:00', '2026-03-08T03:15:00.000-07:00'];
    expect(clockMinutes(on(8, { startedAt, endedAt }))).toBe(30);
  });

  test('make up for an absence only once they are confirmed, and a service on its day leaves it standing', () => {
    const absences = { '2026-03-04': { reason: 'closed' }, '2026-03-02': { reason: 'absent' } } as const;
    const sessions = [on(4, { minutes: 30, makeUp: { for: '2026-03-02' } }), on(6, { makeUp: { for: '2026-03-04' } })];
    expect(absencesOf({ absences }, sessions)).toEqual([
      { day: '2026-03-02', reason: 'absent', madeUpOn: ['2026-03-04'], alsoServed: false },
      { day: '2026-03-04', reason: 'closed', madeUpOn: [], alsoServed: true },
    ]);
  });
});

describe('minutes due', () => {
  test.each<[Served, number, number | undefined]>([
    [MON_WED, 270, 30],
    [from(weekly(60, 2)), 264, 30],
    [from(weekly(50), [1, 3, 5]), 217, 17],
    [from(weekly(30), [7]), 150, 30],
    [from(monthly(120), [2]), 120, undefined],
    [from({ ...monthly(120), visits: 3 }), 120, 40],
  ])('%j is %i in March, and usually %s a visit', (client, due, usual) => {
    expect([dueOf(client, '2026-03'), usualMinutes(client, '2026-03')]).toEqual([due, usual]);
  });

  test('in a range are the sum of its months, and a share of a part of one', () => {
    expect(minuteTotals(MON_WED, [], { to: '2026-04-30' }).due).toBe(240 + 270 + 270);
    expect(minuteTotals(MON_WED, [], { from: '2026-02-25', to: '2026-03-02' }).due).toBe(60);
    expect(minuteTotals(from(monthly(100), [2]), [], { from: '2026-03-01', to: '2026-03-10' }).due).toBe(40);
    expect(daysOfMonth('2028-02').to).toBe('2028-02-29');
  });

  test('are not owed before they were set, or once archived, in a month with nothing in it', () => {
    expect(dueOf(MON_WED, '2026-01')).toBeUndefined();
    expect(dueOf({ ...MON_WED, absences: { '2026-01-05': { reason: 'absent' } } }, '2026-01')).toBe(240);
    expect(dueOf({ ...MON_WED, archived: true }, '2026-03')).toBeUndefined();
    expect(dueOf({ ...MON_WED, archived: true }, '2026-03', [on(2, { minutes: 30 })])).toBe(30);
  });

  test('start on the day when they were entered, at an earlier record, or on the day that she chooses', () => {
    const joined: Served = { due: { '2026-03': weekly(60) }, weekdays: [1, 3], dueSetOn: '2026-03-24' };
    expect(minuteTotals(joined, [], MARCH)).toMatchObject({ due: 60, dueFrom: '2026-03-24' });
    expect(dueSoFar(joined, [], MARCH, '2026-03-24')).toBe(0);
    expect(minuteTotals(joined, [], daysOfMonth('2026-04'))).toMatchObject({ due: 270, dueFrom: undefined });
    const lastWeek = [on(16, { minutes: 30 }), on(18, { minutes: 30 })];
    expect(dueOf(joined, '2026-03', lastWeek)).toBe(150);
    expect(dueOf({ ...joined, dueFrom: '2026-03-18' }, '2026-03', lastWeek)).toBe(120);
    expect(dueOf({ ...joined, dueFrom: '2026-02-23' }, '2026-02')).toBe(60);
    expect(dueOf({ ...joined, due: { '2026-03': monthly(90) } }, '2026-03')).toBe(20);
  });

  test('are met by last week’s paper data, though it is from the month before the import', () => {
    const imported: Served = { due: { '2026-04': weekly(60) }, weekdays: [1, 3], dueSetOn: '2026-04-01' };
    const paper = [23, 25, 30].map((day) => on(day, { minutes: 30 }));
    expect(minuteTotals(imported, paper, MARCH)).toMatchObject({ given: 90, due: 90, dueFrom: '2026-03-23' });
  });

  test('stop while a client is archived, and stay as they were before', () => {
    const left = { ...MON_WED, ...withArchived(MON_WED, true, '2026-03-09') };
    const back = { ...left, ...withArchived(left, false, '2026-05-25') };
    const months = ['2026-02', '2026-03', '2026-04', '2026-05'];
    expect(months.map((month) => dueOf(left, month))).toEqual([240, 60, undefined, undefined]);
    expect(months.map((month) => dueOf(back, month))).toEqual([240, 60, undefined, 60]);
    expect(dueOf(left, '2026-03', [on(9, { minutes: 30 })])).toBe(90);
  });

  test.each([MON_WED, from(weekly(60)), from(monthly(120))])('so far in a report are its months’ for %j', (client) => {
    for (const today of ['2026-03-01', '2026-03-02', '2026-03-19', '2026-03-31']) {
      const [february = 0, march = 0] = ['2026-02', '2026-03'].map((month) =>
        dueSoFar(client, [], daysOfMonth(month), today),
      );
      expect(dueSoFar(client, [], { from: '2026-01-01', to: today }, today)).toBe(february + march);
    }
  });

  test('stay in earlier months when the weekdays change, however often', () => {
    let client: Served = MON_WED;
    for (const weekdays of [[1], [], [4]]) client = { ...client, ...withWeekdays(client, weekdays, '2026-04') };
    client = { ...client, ...withWeekdays(client, [2], '2026-05') };
    expect(['2026-03', '2026-04', '2026-05'].map((month) => dueOf(client, month))).toEqual([270, 300, 240]);
  });

  test('so far leave out today until it is recorded, an unfinished week, and an unfinished month', () => {
    expect(dueSoFar(MON_WED, [], MARCH, '2026-03-02')).toBe(0);
    expect(dueSoFar(MON_WED, [], MARCH, '2026-03-09')).toBe(60);
    expect(dueSoFar(MON_WED, [on(9, { minutes: 30 })], MARCH, '2026-03-09')).toBe(90);
    const byWeek = ['06', '07', '13'].map((day) => dueSoFar(from(weekly(60)), [], MARCH, `2026-03-${day}`));
    expect(byWeek).toEqual([0, 60, 60]);
    const byMonth = ['03-31', '04-01'].map((day) => dueSoFar(from(monthly(90)), [], MARCH, `2026-${day}`));
    expect(byMonth).toEqual([0, 90]);
  });
});

describe('typing minutes due', () => {
  test.each([
    [' 60 ', '60'],
    ['60 min.', '60'],
    ['2x30', '2 × 30'],
    ['30 X 2', '2 × 30'],
    ['30 × 8 minutos', '8 × 30'],
    ['', ''],
    ...['2 x', '-5', '1,5', '6001', '1 hour', '9'.repeat(400)].map((text) => [text, undefined]),
  ])('%s', (text = '', read) => {
    const amount = readDue(text);
    expect(amount && amountText(amount)).toBe(read);
  });

  const MONTHS = ['2025-12', '2026-01', '2026-02', '2026-03', '2026-04'];
  function typed(change: Pick<DueChange, 'month' | 'only'>, keys = [9, 90]): (number | undefined)[] {
    const before = { '2026-02': monthly(60) };
    const absences = { '2025-12-01': { reason: 'absent' } } as const;
    let due: Client['due'] = before;
    for (const minutes of keys) due = withDue(due, { ...change, before, due: monthly(minutes), recorded: ['2025-12'] });
    return MONTHS.map((month) => dueOf({ due, absences }, month));
  }

  test('a change holds from its month on, and a correction in its month alone', () => {
    expect(typed({ month: '2026-03', only: false })).toEqual([60, undefined, 60, 90, 90]);
    expect(typed({ month: '2026-02', only: false })).toEqual([60, undefined, 90, 90, 90]);
    expect(typed({ month: '2026-02', only: true })).toEqual([60, undefined, 90, 60, 60]);
    expect(typed({ month: '2025-12', only: true })).toEqual([90, undefined, 60, 60, 60]);
    expect(typed({ month: '2026-03', only: false }, [0])).toEqual([60, undefined, 60, undefined, undefined]);
  });
});

describe('a month', () => {
  const client: Client = {
    ...{ id: 'a', updatedAt: 0, name: '=Pupil, Ñ', picture: '', settings: {}, levels: {}, notes: '' },
    ...{ archived: false, sample: false, pupilId: '007', ...MON_WED },
    absences: { '2026-03-02': { reason: 'absent', note: '@home\nill' } },
  };
  const sessions = [on(4, { minutes: 30, makeUp: { for: '2026-03-02' } }), on(9)];
  const row = clientMonth(client, sessions, '2026-03', '2026-04-01');
  const textOf = async (file: Blob): Promise<string[]> =>
    Buffer.from(await file.arrayBuffer())
      .toString()
      .split('\r\n');

  test('that is under way is short only of what is due so far, and ahead only of the whole', () => {
    const differences = [30, 60, 200, 300].map(
      (minutes) => clientMonth(client, [on(4, { minutes })], '2026-03', '2026-03-06').difference,
    );
    expect(differences).toEqual([-30, 0, 0, 30]);
  });

  test('stays the one that opens until the next has anything in it', () => {
    const opening = (today: string): string =>
      openingMonth((month) => [clientMonth(client, sessions, month, today)], today);
    expect(['2026-03-20', '2026-04-01', '2026-05-01'].map(opening)).toEqual(['2026-03', '2026-03', '2026-05']);
  });

  test('has a CSV of totals, in which a name stays text and a shortfall a number', async () => {
    expect(await textOf(totalsCsv([row]))).toEqual([
      '\uFEFFclient,pupil_id,school,month,given,due,due_so_far,difference,individual,group,remote,make_up,services,absences,to_confirm,due_minutes,due_per,sample,client_id,due_from',
      `"'=Pupil, Ñ","007",,2026-03,30,270,270,-240,30,0,0,30,1,1,1,60,week,no,a,`,
      '',
    ]);
  });

  test('has a CSV of its log', async () => {
    expect(await textOf(logCsv([row]))).toEqual([
      '\uFEFFclient,pupil_id,school,day,entry,minutes,service,make_up,make_up_for,reason,note,made_up_on,sample,client_id,session_id',
      `"'=Pupil, Ñ","007",,2026-03-02,absence,,,,,absent,"'@home\nill",2026-03-04,no,a,`,
      `"'=Pupil, Ñ","007",,2026-03-04,service,30,individual,yes,2026-03-02,,,,no,a,march-4`,
      `"'=Pupil, Ñ","007",,2026-03-09,to confirm,,individual,no,,,,,no,a,march-9`,
      '',
    ]);
  });
});
