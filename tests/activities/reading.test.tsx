import { act, screen } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { findActivity } from '../../src/activities/catalog';
import { turnOf, type Run } from '../../src/activities/run/run';
import { freeSession } from '../../src/session/freePlay';
import { CalledPrompt } from '../../src/session/screens/real-tiles/CalledPrompt';
import { StepScreen } from '../../src/session/screens/StepScreen';
import { useSession } from '../../src/session/screens/useSession';
import type { SettingsChanges } from '../../src/settings/schema';
import { say } from '../../src/ui/sound/speech';
import { phrase } from '../../src/words/phrase';
import { inputFor, METHODS, pass, show, tap, usePretendPage, type Method } from '../ui/input/page';

vi.mock('../../src/ui/sound/speech', { spy: true });
usePretendPage();

async function wait(ms: number) {
  for (let left = ms; left > 0; left -= 100) await pass(100);
}

async function open(id: string, level: number, settings: SettingsChanges, changes = {}) {
  const play = { grades: [{ level, changes }], automatic: false, example: false } as const;
  let run!: Run;
  function Screen() {
    const control = useSession(() => freeSession(findActivity(id)!, play, { visit: 'reading', seed: 7, now: 0 }));
    run = control.session.step!.run as Run;
    return <StepScreen control={control} done={{ label: 'Done', go() {} }} />;
  }
  show(<Screen />, { motion: 'none', pace: 'relaxed', ...settings });
  await act(() => vi.dynamicImportSettled());
  return () => run;
}

const prompt = () => document.querySelector('[data-prompt]')!.textContent;
const ready = () => screen.queryByRole('button', { name: 'Ready' });

describe('a riddle that is said once', () => {
  test.each(Object.keys(METHODS) as Method[])('stays written without speech, until Ready by %s', async (method) => {
    await open('i-spy', 10, { speech: 'off', input: inputFor(method) });
    await wait(8000);
    expect(prompt()).toMatch(/^I spy/);
    await METHODS[method](ready()!);
    expect(prompt()).toBe('Which tile was it?');
  });

  test('is written when the voice makes no sound', async () => {
    await open('i-spy', 10, { speech: 'on' });
    await wait(8000);
    expect(prompt()).toMatch(/^I spy/);
    expect(ready()).not.toBeNull();
  });

  test.each([
    [3000, 'Listen…'],
    [0, 'Follow the hand.'],
  ])('with real tiles, and a voice that takes %i ms, reads %s', async (ms, shown) => {
    vi.mocked(say).mockImplementationOnce(() => new Promise((resolve) => setTimeout(resolve, ms)));
    show(<CalledPrompt prompt={phrase('runner.say.watch')} board={0} spokenOnly />, { speech: 'on' });
    await wait(4000);
    expect(prompt()).toContain(shown);
  });

  test('is never written when it is heard, and moves on by itself', async () => {
    vi.mocked(say).mockImplementationOnce(() => new Promise((resolve) => setTimeout(resolve, 3000)));
    await open('i-spy', 10, { speech: 'on' });
    await wait(3500);
    expect([prompt(), ready()]).toEqual(['Listen…', null]);
    await wait(3000);
    expect(prompt()).toBe('Which tile was it?');
  });
});

test('words that pass by themselves stay long enough to be read', async () => {
  await open('i-spy', 1, { speech: 'off' }, { together: 'race' });
  await wait(3500);
  expect(prompt()).toBe('See it? Press your corner, then the tile.');
  await wait(1000);
  expect(prompt()).toMatch(/^I spy/);
});

test('a glance lasts as long as its dial says, once its prompt has been read', async () => {
  const run = await open('matching-cards', 1, { speech: 'off' }, { glance: 1 });
  await wait(1700);
  expect(turnOf(run())).toMatchObject({ glance: true });
  await wait(1000);
  expect(turnOf(run()).kind).toBe('choose');
});

test('in a race, a tile that is tapped before a corner gets a reminder, and no record', async () => {
  const run = await open('i-spy', 1, { speech: 'off', pace: 'instant' }, { together: 'race' });
  await wait(2000);
  await tap(document.querySelector('[data-choice]:has([data-tile])')!);
  expect(document.querySelector('[data-feedback]')!.textContent).toBe('Press your corner first, then the tile.');
  expect([run().items, run().open.responses, run().open.rung]).toEqual([[], [], 0]);
});
