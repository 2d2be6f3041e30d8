import { travelTo } from '../../storage/fakeStorage';
import { act, cleanup, createEvent, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { beforeEach, expect, test } from 'vitest';
import { ownGoal } from '../../../src/storage/ownGoal';
import { sessionsOf } from '../../../src/storage/sessions';
import { clients, goals, groups } from '../../../src/storage/shelves';
import { SessionList } from '../../../src/therapy/clients/SessionList';
import { goalProgress } from '../../../src/therapy/measures/goal';
import { PaperScreen } from '../../../src/therapy/paper/PaperScreen';
import { saveEntry } from '../../../src/therapy/paper/saving';
import { goTo } from '../../../src/ui/address';
import { forgetPresses } from '../../../src/ui/input/secondPress';
import { show } from '../../ui/input/page';

const PATIENT = { timeout: 30_000 };
const goal = ownGoal('g', 'Handwriting');

const rowOf = async (name: string) => within(await screen.findByRole('group', { name }, PATIENT));
const boxOf = async (row: string, name: string) => (await rowOf(row)).getByRole<HTMLInputElement>('textbox', { name });
const until = (check: () => unknown) => waitFor(check, PATIENT);
const readings = async () => goalProgress(goal, await sessionsOf('a')).readings;
const setDay = (value: string) => fireEvent.change(screen.getByLabelText('Date'), { target: { value } });

function type(box: HTMLElement, value: string): void {
  act(() => box.focus());
  fireEvent.change(box, { target: { value } });
}

function enter(value: string): void {
  const box = document.activeElement as HTMLElement;
  type(box, value);
  // Every Enter comes at the same moment, as a very quick typist's would.
  fireEvent(box, Object.defineProperty(createEvent.keyDown(box, { key: 'Enter' }), 'timeStamp', { value: 0 }));
}

beforeEach(async () => {
  forgetPresses();
  Element.prototype.scrollIntoView = () => {};
  travelTo('2026-03-09T08:00:00-08:00');
  await clients.save({ id: 'a', name: 'Client A', picture: 'hen-0', weekdays: [1] });
  await clients.save({ id: 'b', name: 'Client B', picture: 'hen-1' });
  await clients.save({ id: 'c', name: 'Client C', picture: 'hen-2', weekdays: [2] });
  await groups.save({ name: 'Writers', members: { b: 0 }, weekdays: [1] });
  await goals.save({ ...goal, clientId: 'a' });
  goTo('/therapist/paper?day=2026-03-02');
});

test('a day is typed with Enter alone, with no pause between the keys', async () => {
  show(<PaperScreen />);
  await rowOf('Client B');
  type(await boxOf('Client A', 'Minutes'), '');
  for (const text of ['30', '7/10', '20']) enter(text);
  await until(async () => expect(await sessionsOf('b')).toMatchObject([{ minutes: 20, service: 'group' }]));
  expect(await sessionsOf('a')).toMatchObject([{ minutes: 30, service: 'individual', itemCount: 10 }]);
  await screen.findByText('7 of 10 (70%) · Saved', undefined, PATIENT);
  expect((await boxOf('Client A', 'Missed')).value).toBe('3');
  expect(screen.queryByRole('group', { name: 'Client C' })).toBeNull();
});

test('Enter goes on from a number under Right, but not out of the score until it says of how many', async () => {
  show(<PaperScreen />);
  type(await boxOf('Client A', 'Right'), '');
  for (const text of ['7', '', '']) enter(text);
  screen.getByText(/Out of how many/);
  expect(document.activeElement).toBe(await boxOf('Client A', 'Missed'));
  forgetPresses();
  enter('3');
  await until(async () => expect(await readings()).toMatchObject([{ value: 70 }]));
});

test('a day lists no samples beside real clients, and keeps the weekdays of its own month', async () => {
  await clients.save({ id: 's', name: 'Client S', picture: 'hen-3', weekdays: [1], sample: true });
  await clients.update('c', { due: { '2026-03': { minutes: 30, per: 'week', weekdays: [1] } } });
  show(<PaperScreen />);
  await rowOf('Client C');
  expect(screen.queryByText('Client S')).toBeNull();
});

test('what is being typed is saved to its own day when the day changes or the screen goes', async () => {
  show(<PaperScreen />);
  type(await boxOf('Client A', 'Right'), '4/5');
  setDay('2026-02-23');
  type(await boxOf('Client A', 'Right'), '2/5');
  cleanup();
  await until(async () =>
    expect(await readings()).toMatchObject([
      { day: '2026-02-23', value: 40 },
      { day: '2026-03-02', value: 80 },
    ]),
  );
});

test('a bad number is named at its box, saves nothing, and is still named on another day', async () => {
  show(<PaperScreen />);
  const box = await boxOf('Client A', 'Right');
  type(box, '');
  enter('12/10');
  screen.getByText('That is more than the number of trials.');
  expect([document.activeElement, box.getAttribute('aria-invalid')]).toEqual([box, 'true']);
  setDay('2026-03-10');
  screen.getByText(/That day has not come yet/);
  screen.getByText('Not saved: “12/10” for Client A on March 2.');
  expect(screen.queryByRole('textbox')).toBeNull();
  setDay('2026-03-02');
  expect((await boxOf('Client A', 'Right')).value).toBe('12/10');
  expect(await sessionsOf('a')).toEqual([]);
  type(await boxOf('Client A', 'Right'), '');
});

test('one client’s page takes a baseline, and brings the goal’s start back for an earlier score', async () => {
  await goals.update('g', { from: '2026-03-09' });
  goTo('/therapist/client/a/paper?goal=g');
  show(<PaperScreen client={(await clients.get('a'))!} />);
  fireEvent.click(await screen.findByRole('checkbox', { name: 'This is the baseline' }, PATIENT));
  forgetPresses();
  type(await boxOf('Mon, Mar 9', 'Right'), '2/10');
  type(await boxOf('Mon, Mar 2', 'Right'), '');
  enter('5/10');
  forgetPresses();
  fireEvent.click(await screen.findByRole('button', { name: 'Start the goal on this day' }, PATIENT));
  await until(async () => expect((await goals.get('g'))?.from).toBe('2026-03-02'));
  expect(await readings()).toMatchObject([
    { baseline: true, value: 20 },
    { day: '2026-03-02', value: 50 },
  ]);
});

test('the list of sessions has minutes and absences by date, and no time of day for what was typed', async () => {
  const client = (await clients.update('a', { absences: { '2026-03-02': { reason: 'closed' } } }))!;
  const service = { minutes: 30, service: 'remote', makeUp: { for: '2026-03-02' } } as const;
  await saveEntry({ clientId: 'a', day: '2026-03-04', place: 0 }, { service });
  await saveEntry({ clientId: 'a', day: '2026-02-23', place: 0 }, { service: { minutes: 25 } });
  show(<SessionList client={client} sessions={await sessionsOf('a')} />);
  expect(screen.getAllByRole('listitem').map((row) => row.querySelector('strong')?.textContent)).toEqual([
    'March 4, 2026 · 30 min · Remote · Make-up for Mar 2, 2026',
    'March 2, 2026 · School closed',
    'February 23, 2026 · 25 min · Individual',
  ]);
});
