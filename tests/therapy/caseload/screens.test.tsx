import { travelTo } from '../../storage/fakeStorage';
import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { ErrorBoundary } from 'react-error-boundary';
import { beforeEach, expect, test, vi } from 'vitest';
import { newRecord } from '../../../src/session/session';
import { usualStep } from '../../../src/session/steps';
import { OWN } from '../../../src/storage/item';
import type { Client } from '../../../src/storage/records/client';
import { save } from '../../../src/storage/saving';
import { stampSession } from '../../../src/storage/sessions';
import { clients, groups } from '../../../src/storage/shelves';
import { useStored } from '../../../src/storage/useStored';
import { CaseloadScreen } from '../../../src/therapy/caseload/CaseloadScreen';
import { lastSession, sessionsSince } from '../../../src/therapy/caseload/recentSessions';
import { ClientDetails } from '../../../src/therapy/clients/ClientDetails';
import { goTo } from '../../../src/ui/address';
import { show } from '../../ui/input/page';
import { pressUnhurriedly } from '../../unhurried';
import { itemsFrom } from '../records';

const PATIENT = { timeout: 30_000 };
const showCaseload = () =>
  show(
    <ErrorBoundary fallback={null}>
      <CaseloadScreen />
    </ErrorBoundary>,
  );

beforeEach(pressUnhurriedly);
beforeEach(() => {
  // A Monday.
  travelTo('2026-03-02T23:59:00-08:00');
  goTo('/therapist');
});

const add = (id: string, details: Partial<Client> = {}) =>
  clients.save({ id, name: `Client ${id}`, picture: 'hen-0', ...details });

function session(clientId: string, day: string, more = {}) {
  const time = `${day}T09:00:00.000-08:00`;
  return stampSession({ id: `${clientId}-${day}`, clientId, startedAt: time, endedAt: time, steps: [], ...more });
}

const button = (name: string | RegExp, where = document.body) => within(where).findByRole('button', { name }, PATIENT);
const press = async (name: string | RegExp, where?: HTMLElement) => fireEvent.click(await button(name, where));
const cardOf = async (id: string) => (await button(new RegExp(`^Client ${id}`))).closest('li')!;
const namesIn = (where: Element) => [...where.querySelectorAll('li bdi')].map((name) => name.textContent);
const day = () => screen.getByRole('region', { name: 'The day’s clients' });
const type = (label: string, value: string) => fireEvent.change(screen.getByLabelText(label), { target: { value } });
const until = (check: () => unknown) => waitFor(check, PATIENT);

test('with no weekdays the page is a plain list, however long', async () => {
  await save(Array.from({ length: 65 }, (_, at) => clients.stamp({ name: `Client ${at}`, picture: 'hen-0' })));
  showCaseload();
  await until(() => expect(screen.getAllByText('No sessions yet')).toHaveLength(65));
  expect(document.querySelectorAll('h2, select')).toHaveLength(0);
});

test('a day at home does not pass for the last session', async () => {
  await add('A');
  await save([session('A', '2026-02-27', { home: true })]);
  showCaseload();
  await screen.findByText('Practiced at home Feb 27', {}, PATIENT);
});

test('today shows who is done, to confirm and to do, and follows midnight', async () => {
  for (const id of 'ABC') await add(id, { weekdays: [1] });
  await add('D', { weekdays: [2], reviewOn: '2026-03-20' });
  await add('E');
  await groups.save({ name: 'Writers', members: { C: 0, E: 1 }, weekdays: [1] });
  await save([session('A', '2026-03-02', { minutes: 30 }), session('B', '2026-03-02')]);
  showCaseload();

  await button('30 min', await cardOf('A'));
  await button('Start alone', await cardOf('C'));
  expect(namesIn(day())).toEqual(['Client C', 'Client E', 'Client A', 'Client B']);
  expect((await cardOf('D')).textContent).toContain('Review Mar 20');
  await press('Confirm minutes', await cardOf('B'));
  expect(location.hash).toBe('#/therapist/summary/B-2026-03-02');

  vi.setSystemTime('2026-03-03T00:01:00-08:00');
  act(() => void document.dispatchEvent(new Event('visibilitychange')));
  expect(namesIn(day())).toEqual(['Client D']);
  await button(/^Writers/, screen.getByRole('region', { name: 'Other groups' }));
});

test('another day is kept in the address, offers no Start, and leads to its paper data', async () => {
  await add('A', { weekdays: [1] });
  await add('B');
  goTo('/therapist?day=2026-02-31');
  showCaseload();
  await button('Start', await cardOf('A'));
  await press('Week before');
  expect(location.hash).toBe('#/therapist?day=2026-02-23');
  await screen.findByText('Nothing recorded', {}, PATIENT);
  expect(screen.queryByRole('button', { name: 'Start' })).toBeNull();
  await press('Type in paper data');
  expect(location.hash).toBe('#/therapist/paper?day=2026-02-23');
});

test('a filter says that it is on, outlasts the page, and is stored nowhere', async () => {
  await add('A', { school: 'North' });
  await add('B', { school: 'River' });
  const first = showCaseload();
  await cardOf('A');
  type('School', '2');
  first.unmount();
  showCaseload();
  await screen.findByText('Only River: 1 of 2', {}, PATIENT);
  expect(namesIn(document.body)).toEqual(['Client B']);
  expect(JSON.stringify([location.hash, localStorage, sessionStorage])).not.toMatch(/river/i);
  await press('Show everyone');
  expect(namesIn(document.body)).toEqual(['Client A', 'Client B']);
});

test('a card looks back past home practice and baselines, as far as it must', async () => {
  await add('A');
  const home = [10, 11, 12, 13, 14, 15].map((date) => session('A', `2026-02-${date}`, { home: true }));
  const baseline = session('A', '2026-02-20', { typed: true, items: itemsFrom('I', { baseline: true }) });
  await save([session('A', '2026-02-02', { minutes: 30 }), ...home, baseline]);
  expect((await lastSession('A'))?.id).toBe('A-2026-02-02');
  expect(await sessionsSince('A', '2026-02-02')).toHaveLength(8);
});

function Details() {
  const client = useStored(() => clients.get('A'), []);
  return client && <ClientDetails client={client} />;
}

test('details are saved as they are typed, and an id that is taken is not', async () => {
  await add('A', { pupilId: '001' });
  await add('B', { school: 'North', pupilId: '007' });
  show(<Details />);
  await press('Choose North');
  await screen.findByDisplayValue('North', {}, PATIENT);
  type('Student ID', '00');
  type('Student ID', '007');
  type('Tags, with commas between them', ' pencil,, Pencil; <b>, ');
  for (const weekday of ['Wednesday', 'Monday']) await press(weekday);
  const saved = { school: 'North', pupilId: '001', tags: ['pencil', '<b>'], weekdays: [1, 3] };
  await until(async () => expect(await clients.get('A')).toMatchObject(saved));
  expect(screen.getByRole('alert').textContent).toBe('Another client at this school has this ID.');
  expect(screen.getByDisplayValue('pencil,, Pencil; <b>,')).toBeTruthy();
});

test('a group resumes only a session that has all its members who are here', async () => {
  for (const id of 'ABC') await add(id);
  await add('D', { absences: { '2026-03-02': { reason: 'absent' } } });
  await add('E');
  const steps = [usualStep(OWN)];
  const seated = (id: string) =>
    session(id, '2026-03-02', {
      endedAt: undefined,
      steps: newRecord({ id, clientId: id, startedAt: '' }, steps).steps,
      groupId: id === 'E' ? undefined : 'pair',
    });
  await save(['A', 'B', 'E'].map(seated));
  await groups.save({ name: 'Pair', members: { A: 0, B: 1, D: 2 } });
  await groups.save({ name: 'Trio', members: { A: 0, B: 1, C: 2 } });
  await groups.save({ name: 'One left', members: { D: 0, E: 1 } });
  showCaseload();
  for (const name of ['Pair', 'One left']) await button('Resume', await screen.findByRole('group', { name }, PATIENT));
  expect(within(screen.getByRole('group', { name: 'Trio' })).queryByText('Resume')).toBeNull();
});
