import '../../storage/fakeStorage';
import { screen, within } from '@testing-library/react';
import { useState } from 'react';
import { expect, test, vi } from 'vitest';
import { Route, Router } from 'wouter';
import { memoryLocation } from 'wouter/memory-location';
import PlayerScreen from '../../../src/children/grown-ups/PlayerScreen';
import { ProgressView } from '../../../src/children/grown-ups/ProgressView';
import { standingOf } from '../../../src/path/standing';
import { triesOf } from '../../../src/path/tries';
import { currentPlayer, updatePlayer } from '../../../src/storage/players';
import { savePlaytime, type Playtime } from '../../../src/storage/playtimes';
import type { Keepsakes } from '../../../src/storage/records/keepsakes';
import { show, tap, usePretendPage } from '../../ui/input/page';
import { HISTORY, PLACED } from './history';

usePretendPage();

function Page({ playtimes, placed }: { playtimes: Playtime[]; placed: Keepsakes['placed'] }) {
  const [learner, keep] = useState({ placed });
  const tries = triesOf(playtimes.flatMap(({ items }) => items));
  return <ProgressView path={{ playtimes, tries, standing: standingOf(learner, tries) }} keep={keep} />;
}

function open(playtimes = HISTORY, placed: Keepsakes['placed'] = PLACED) {
  vi.setSystemTime(new Date(2026, 2, 6, 12));
  return show(<Page playtimes={playtimes} placed={placed} />);
}

const region = (name: string) => screen.getByRole('region', { name });
const lines = (part: Element | null) => [...part!.querySelectorAll('b, p')].map(({ textContent }) => textContent);
const column = (strand: string, name: string) => lines(region(strand).querySelector(`[data-column="${name}"]`));

test('the page says what was worked out by hand', () => {
  const { container } = open();
  expect(container.textContent).toContain(
    '4 steps learnedThe newest, on March 5: see the same number, up to 5, in a new arrangement.',
  );
  expect(column('Counting', 'can')).toEqual([
    'Give up to 5 when asked',
    'Right first time: 9 of 10 times, on 2 days.',
    'Gave 4 when asked: 5 of 6 times, on 2 days.',
    'Gave 5 when asked: 4 of 4 times, on 2 days.',
    'And 1 earlier step.',
    'Give up to 3 when asked',
    'Shown by a harder step: give up to 5 when asked.',
    '3 steps passed over, not yet shown.',
  ]);
  expect(column('Counting', 'working')).toEqual(['Count up to 9 scattered things', 'Not tried yet.']);
  expect(column('Counting', 'next')).toEqual(['Give up to 9 when asked']);
  expect(column('Seeing how many', 'can')[1]).toBe('Right first time: 8 of 8 times, on 2 days.');
  expect(column('Numerals', 'working')).toEqual([
    'Find the numerals up to 9 by name',
    'Right first time: 7 of 12 times, on 2 days.',
    'Lately: 6 of the last 10.',
  ]);
  expect(column('Colors', 'can')).toEqual([
    'Find two colors by name',
    'Right first time: 9 of 9 times, on 1 day.',
    '2 steps passed over, not yet shown.',
  ]);
  expect(within(region('Colors')).getAllByRole('heading')[1].textContent).toBe('Going well, not yet proved');
  expect(column('Colors', 'working')).toEqual([
    'Find five colors by name',
    'Right first time: 0 of 2 times, on 1 day.',
  ]);

  const days = within(region('Minutes on the path')).getAllByRole('listitem');
  expect(days.map((day) => day.firstChild?.textContent)).toEqual([
    'March 2: 10 min',
    'March 3: 7 min',
    'March 5: 1 min',
  ]);
  expect([...region('Mix-ups').querySelectorAll('li p')].map(({ textContent }) => textContent)).toEqual([
    'Answered 9 for 6: 3 times.',
    'Answered green for red: 2 times.',
  ]);
  expect(lines(region('One thing to try tonight'))[0]).toMatch(/^Write 6, 7, 8 and 9/);
});

test('moving along a strand changes what is worked on, and marks nothing as learned', async () => {
  const { container } = open();
  await tap(within(region('Counting')).getByRole('button'));
  const row = (id: string) => screen.getByRole('dialog').querySelector(`[data-milestone="${id}"]`)!.closest('li')!;
  await tap(within(row('zero')).getByRole('button', { name: 'Work on this' }));

  expect(column('Counting', 'working')[0]).toBe('Know that none is zero');
  expect(lines(row('give-9'))).toEqual(['Give up to 9 when asked', 'Passed over, not yet shown', 'Not tried yet.']);
  expect(lines(row('give-5'))[1]).toBe('Learned on March 3');
  expect(container.textContent).toContain('4 steps learned');
  expect(column('Numerals', 'working')[0]).toBe('Find the numerals up to 9 by name');
});

test('a player’s page reads their stored playtimes, and keeps a move in their record', async () => {
  vi.useRealTimers();
  const { id } = currentPlayer();
  updatePlayer(id, { name: 'Ana', placed: PLACED });
  for (const { record, items } of HISTORY) await savePlaytime({ after: { ...record, clientId: id }, items });
  show(
    <Router hook={memoryLocation({ path: `/players/${id}` }).hook}>
      <Route path="/players/:id" component={PlayerScreen} />
    </Router>,
  );
  await screen.findByText('Gave 4 when asked: 5 of 6 times, on 2 days.', undefined, { timeout: 30_000 });

  await tap(within(region('Comparing')).getByRole('button'));
  await tap(within(screen.getByRole('dialog')).getAllByRole('listitem')[3].querySelector('button')!);
  expect(currentPlayer().placed).toEqual({ ...PLACED, comparing: { milestone: 'one-more', time: expect.any(String) } });
});

test('with no history, it says where play starts and claims nothing', () => {
  const { container } = open([], {});
  expect(container.textContent).toContain('All of it is still ahead');
  expect(column('Counting', 'working')).toEqual(['Touch and count up to 3', 'Not tried yet.']);
  expect(container.textContent).not.toMatch(/Can do|Mix-ups|Minutes/);
  expect(container.textContent).toMatch(/Clements and Sarama.*no trial of its own/);
});
