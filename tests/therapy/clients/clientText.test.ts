import { expect, test } from 'vitest';
import type { Client } from '../../../src/storage/records/client';
import { activityRows } from '../../../src/therapy/reports/contents';
import { findClients, historyText, placeText, weekdaysText } from '../../../src/therapy/wording/clientText';
import { filtersFor, passes } from '../../../src/therapy/workspace/filters';
import { english, itemsFrom, sessionOn, spanish } from '../records';

test('a baseline alone is no session, but typed scores and a service with no activity are', () => {
  const baseline = sessionOn(1, itemsFrom('IM', { baseline: true }), { typed: true });
  const later = [sessionOn(3, itemsFrom('IM'), { typed: true }), sessionOn(5, [], { typed: true, minutes: 30 })];
  const client = {} as Client;
  expect(historyText(english, client, [baseline])).toBe('No sessions.');
  expect(historyText(english, client, [baseline, ...later])).toBe('2 sessions, 3 Mar to 5 Mar.');
  expect(historyText(english, client, [{ ...baseline, minutes: 20 }])).toBe('1 session, 1 Mar.');
});

test.each([{ counted: false }, { counted: false, withdrawn: true as const }])(
  'a typed entry whose scores were cleared (%o) is no session',
  (cleared) => {
    const entries = [itemsFrom('IM', cleared), itemsFrom('IM')].map((items) => sessionOn(3, items, { typed: true }));
    expect(historyText(english, {} as Client, entries)).toBe('1 session, 3 Mar.');
  },
);

test('a search finds a name without its accents, and an id with its zeros', () => {
  const all = [{ name: 'Pupil, Ñ', pupilId: '0042' }, { name: 'Client A', pupilId: '420' }, { name: 'Client B' }];
  const found = (search: string) => findClients(all, 'en', search).map(({ name }) => name);
  expect(found(' l, n')).toEqual(['Pupil, Ñ']);
  expect(found('004')).toEqual(['Pupil, Ñ']);
  expect(found('client a')).toEqual(['Client A']);
});

test('school, grade and weekdays read as they are said', () => {
  expect(placeText(english, { school: 'North', grade: '3' })).toBe('North · Grade\u00a03');
  expect(placeText(english, { grade: 'Grade 3' })).toBe('Grade 3');
  expect(placeText(english, {})).toBe('');
  expect(weekdaysText(spanish, [3, 1, 3])).toBe('Lun, Mié');
});

test('a school is one choice however it was typed, and is none if everyone is at it', () => {
  const north = [{ school: 'North  School' }, { school: ' north school', tags: ['North School'] }];
  expect(filtersFor(north, 'en')).toMatchObject([{ kind: 'tag' }]);
  const all = [...north, {}];
  expect(filtersFor(all, 'en').map((filter) => all.filter((one) => passes(one, filter)).length)).toEqual([2, 1]);
});

test('days of home practice are counted apart from sessions, and each day once', () => {
  const atHome = [2, 9, 9].map((day) => sessionOn(day, itemsFrom('IM'), { home: true }));
  const all = [...atHome, ...[3, 5].map((day) => sessionOn(day, itemsFrom('IM')))];
  expect(historyText(english, {} as Client, all)).toBe('2 sessions, 3 Mar to 5 Mar. 2 days of home practice.');
  expect(historyText(spanish, {} as Client, atHome.slice(1))).toBe('Sin sesiones. 1 día de práctica en casa.');
  expect(activityRows(all).map(({ company, sessions }) => `${company} ${sessions}`)).toEqual(['alone 2', 'home 2']);
});
