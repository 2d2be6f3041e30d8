import { act, screen } from '@testing-library/react';
import { useState } from 'react';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { findActivity } from '../../src/activities/catalog';
import { turnOf, type Run } from '../../src/activities/run/run';
import { freeSession } from '../../src/session/freePlay';
import { StepScreen } from '../../src/session/screens/StepScreen';
import { useSession, type SessionControl } from '../../src/session/screens/useSession';
import { SettingsContext, useSettings } from '../../src/settings/context';
import type { SettingsChanges } from '../../src/settings/schema';
import { say } from '../../src/ui/sound/speech';
import { B, FELT, sitDown, spyStep, stepOf } from '../session/byHand';
import { inputFor, key, lit, METHODS, pass, show, tap, usePretendPage, type Method } from '../ui/input/page';

vi.mock('../../src/ui/sound/speech', { spy: true });

const VISUAL = 'matching-cards:visual-memory';
const SEQUENTIAL = 'sequences:sequential-memory';

/** Each level that shows something and then hides it, and how long its first look is. */
const LOOKS = [
  { id: VISUAL, level: 7, ms: 2000 },
  { id: SEQUENTIAL, level: 5, ms: 2000 },
  { id: 'matching-cards', level: 8, ms: 3000 },
  { id: 'sequences', level: 10, ms: 12000 },
  { id: 'counting', level: 6, ms: 1000 },
];

describe('in a session', () => {
  type Play = ReturnType<typeof sitDown>;
  const isAsked = (play: Play) => play.turn().kind === 'choose' && !play.turn().betweenItems;
  const isShown = (play: Play) => play.turn().kind === 'wait' && play.turn().inMind;

  function until(play: Play, reached: (play: Play) => unknown): Play {
    while (!reached(play)) {
      if (play.turn().choices?.includes('ready')) play.choose('ready');
      else play.act({ kind: 'elapse' });
    }
    return play;
  }

  function takeBreak(play: Play, why: 'pause' | 'dialog' | 'background' = 'pause'): void {
    for (const on of [true, false]) play.send({ kind: 'hold', why, on });
  }

  describe.each([...LOOKS, { id: 'i-spy', level: 10 }])('$id', ({ id, level }) => {
    const begin = () => sitDown([stepOf(id, { level })]).open();

    test.each(['pause', 'dialog', 'background'] as const)('a break (%s) in the look deals another', (why) => {
      const play = begin();
      const { state } = play.run().board;
      takeBreak(until(play, isShown), why);
      expect(play.run().board.number).toBe(1);
      expect(play.run().board.state).not.toEqual(state);
      expect(play.items()).toEqual([]);
    });

    test('a break at the question leaves an unfinished item, which counts nowhere', () => {
      const play = until(begin(), isAsked);
      takeBreak(play);
      expect([isAsked(play), play.items().map(({ result }) => result)]).toEqual([false, ['unfinished']]);
      expect(play.outcomes()).toEqual(['not counted']);
    });

    test('a reload never deals the same again, even with a fixed seed and nothing answered', () => {
      const play = begin();
      const dealt = [isShown, isShown, isAsked, isShown].map((reached) => {
        const { state } = play.run().board;
        until(play, reached).reload().open();
        return JSON.stringify(state);
      });
      expect(new Set(dealt).size).toBe(4);
    });
  });

  test.each(LOOKS)('$id keeps its board through a break that comes before the look', ({ id, level }) => {
    const play = sitDown([stepOf(id, { level })]).open();
    takeBreak(play);
    expect(play.run().board.number).toBe(0);
  });

  test.each(['matching-cards', 'sequences', 'counting', 'i-spy'])('level 1 of %s is left as it is by a break', (id) => {
    const play = sitDown([stepOf(id, { level: 1 })]).open();
    takeBreak(play);
    expect([play.run().board.number, play.items()]).toEqual([0, []]);
  });

  test('the length of a sequence is the same after a reload', () => {
    const play = sitDown([stepOf(SEQUENTIAL, { level: 3 })]).open();
    for (let picks = 0; picks < 8; picks++) play.right();
    expect(play.outcomes()).toEqual(['independent', 'independent']);
    expect(play.reload().open().turn().values).toEqual({ span: 4 });
  });

  test('face-down pairs are dealt afresh after a break, with as many left to find and none taken as seen', () => {
    const play = sitDown([stepOf('matching-cards', { level: 9 })]).open();
    play.right();
    play.right();
    takeBreak(play);
    expect(play.run().board.number).toBe(0);

    play.right();
    play.choose(play.turn().tools[0]);
    takeBreak(play);
    expect(play.run().board).toMatchObject({ number: 1, state: { seen: [], up: [], found: { length: 1 } } });
    expect(play.outcomes()).toEqual(['independent']);
    while (play.turn().kind !== 'done') play.right();
    play.act({ kind: 'next' });
    expect(play.outcomes()).toHaveLength(4);
    expect(play.run().board.state).toMatchObject({ found: [] });
  });

  test('among several people, only the one who was asked is left with an unfinished item', () => {
    const play = sitDown([spyStep('turns', 10)], 2).open();
    play.right();
    takeBreak(until(play, isAsked));
    expect([play.outcomes(), play.outcomes(B)]).toEqual([['independent'], ['not counted']]);
    expect(until(play, isAsked).turn().seat).toBe(B);
  });
});

describe('on the screen', () => {
  usePretendPage();
  beforeEach(() => void vi.mocked(say).mockReset());
  const STEP_MS = 50;

  async function open(id: string, level: number, settings: SettingsChanges = {}) {
    const play = { grades: [{ level }], automatic: false, example: false } as const;
    let control!: SessionControl;
    let change!: (changes: SettingsChanges) => void;
    function Screen() {
      control = useSession(() => freeSession(findActivity(id)!, play, { visit: 'memory', seed: 7, now: 0 }));
      const [inForce, setInForce] = useState(useSettings());
      change = (changes) => setInForce({ ...inForce, ...changes });
      return (
        <SettingsContext value={inForce}>
          <StepScreen control={control} done={{ label: 'Done', go() {} }} />
        </SettingsContext>
      );
    }
    show(<Screen />, { motion: 'none', pace: 'relaxed', speech: 'off', ...settings });
    await act(() => vi.dynamicImportSettled());
    const run = () => control.session.step!.run as Run;
    return {
      run,
      turn: () => turnOf(run()),
      change: (changes: SettingsChanges) => act(async () => change(changes)),
      resize: () =>
        act(async () => void control.send({ kind: 'fit', limits: { ...FELT, width: 700 }, aids: {}, input: 'touch' })),
    };
  }

  const faceUp = () => document.querySelector('[data-board] [class*="pips"]') !== null;
  const offered = () => [...document.querySelectorAll('[data-choice]:has([data-tile])')];
  const button = (name: string) => screen.queryByRole('button', { name });

  /** How long it takes until something is so. */
  async function timeUntil(reached: () => unknown, meanwhile?: () => unknown): Promise<number> {
    let ms = 0;
    for (; !reached(); ms += STEP_MS) {
      expect(ms).toBeLessThan(40_000);
      await meanwhile?.();
      await pass(STEP_MS);
    }
    return ms;
  }

  async function untilLook(method: Method = 'touch'): Promise<void> {
    if (button('Ready')) await METHODS[method](button('Ready')!);
    await timeUntil(faceUp);
  }

  function speakSlowly(): void {
    vi.mocked(say).mockImplementation(() => new Promise((resolve) => setTimeout(resolve, 2500)));
  }

  describe.each(LOOKS)('$id', ({ id, level, ms }) => {
    test.each([
      ['relaxed', 'on'],
      ['instant', 'off'],
    ] as const)('has a lead-in, then a look of just its time: pace %s, speech %s', async (pace, speech) => {
      if (speech === 'on') speakSlowly();
      const page = await open(id, level, { pace, speech });
      if (button('Ready')) await tap(button('Ready')!);
      expect(await timeUntil(faceUp)).toBeGreaterThanOrEqual(speech === 'on' ? 3200 : 700);

      const { beat } = page.run();
      await pass(500);
      await page.change({ size: 'large', pace: 'brisk' });
      await page.resize();
      await tap(button('Say it again')!);
      expect(500 + (await timeUntil(() => page.run().beat !== beat))).toBe(ms);
    });

    test.each(['one-switch', 'two-switch'] as const)('has no highlight in the look, with %s', async (input) => {
      const page = await open(id, level, { input });
      await untilLook(input);
      await timeUntil(
        () => page.turn().kind === 'choose',
        () => expect(lit()).toEqual([]),
      );
      expect(lit()[0]).toBe(document.querySelector('[data-choice]:enabled'));
    });
  });

  describe.each([VISUAL, SEQUENTIAL])('%s', (id) => {
    test.each(Object.keys(METHODS) as Method[])('shows nothing until Ready is chosen by %s', async (method) => {
      await open(id, 3, { input: inputFor(method) });
      await pass(3000);
      expect([faceUp(), offered()]).toEqual([false, []]);
      await untilLook(method);
      expect(offered()).toEqual([]);
    });

    test('is not shown again by Repeat or Hint', async () => {
      const page = await open(id, 3);
      await untilLook();
      await timeUntil(() => offered().length);
      await tap(button('Say it again')!);
      expect(page.run().open.rung).toBe(0);
      for (let hints = 0; hints < 3; hints++) await tap(button('Hint')!);
      expect(document.querySelectorAll('[data-board] [data-tile]')).toHaveLength(offered().length);
    });

    test('waits for Ready again after Pause', async () => {
      await open(id, 3);
      await untilLook();
      await tap(button('Pause')!);
      expect(faceUp()).toBe(false);
      await tap(document.querySelector('dialog [data-target]')!);
      await pass(5000);
      expect([faceUp(), button('Ready') !== null]).toEqual([false, true]);
    });
  });

  test.each(Object.keys(METHODS) as Method[])(
    'a busy wait is as long by %s as when nothing is done',
    async (method) => {
      await open(VISUAL, 6, { input: inputFor(method) });
      await untilLook(method);
      const half = () => document.querySelector('[data-choice="right"]');
      await timeUntil(half);
      const start = performance.now();
      for (let picks = 0; picks < 2; picks++) await METHODS[method](half()!);
      await timeUntil(() => !half());
      await timeUntil(() => offered().length);
      expect(Math.abs(performance.now() - start - 10_000)).toBeLessThanOrEqual(STEP_MS);
    },
  );

  test('a switch can still reach Pause during a wait', async () => {
    await open(VISUAL, 5, { input: 'one-switch' });
    await untilLook('one-switch');
    await pass(1000);
    await key('Enter');
    await METHODS['one-switch'](button('Pause')!);
    expect(document.querySelector('dialog[open]')).not.toBeNull();
  });

  test('after each pick of a sequence the scan starts from the first tile, with no more looking time', async () => {
    const page = await open(SEQUENTIAL, 5, { input: 'one-switch', lookTime: 5 });
    await untilLook('one-switch');
    await timeUntil(() => offered().length);
    for (let picks = 0; picks < 3; picks++) {
      await METHODS['one-switch'](document.querySelector(`[data-choice="${page.turn().right[0]}"]`)!);
      expect(lit()).toEqual([offered()[0]]);
    }
  });

  test('where the mat covers the tray, the tile in hand brings it back, and another can be picked', async () => {
    vi.spyOn(Element.prototype, 'clientWidth', 'get').mockReturnValue(345);
    vi.spyOn(Element.prototype, 'clientHeight', 'get').mockReturnValue(470);
    const page = await open('designs', 10);
    await tap(button('Ready')!);
    const [first, second] = page.turn().right;
    const tile = (id: string) => document.querySelector(`[data-choice="${id}"]`);
    await tap(tile(first)!);
    expect(tile(second)).toBeNull();
    await tap(button('Pick another tile')!);
    await tap(tile(second)!);
    expect([page.turn().right.at(-1), tile(first), page.run().open.responses]).toEqual([second, null, []]);
  });

  test('one switch: nothing is lit between two wagons, and Go stays lit for the level’s own time', async () => {
    const page = await open('sorting:executive-function', 2, { input: 'one-switch', scanTime: 1 });
    const isGoLit = () => lit()[0] === button('Go');
    await timeUntil(
      () => page.turn().kind === 'choose',
      () => expect(lit()).toEqual([]),
    );
    expect(await timeUntil(() => !isGoLit())).toBeCloseTo(3000 + 1000, -3);
    await timeUntil(() => lit()[0] === button('Pause'));
    expect(page.run().items).toEqual([]);
  });

  test('Repeat does not say again a clue that is said once', async () => {
    speakSlowly();
    await open('i-spy', 10, { speech: 'on' });
    await timeUntil(() => vi.mocked(say).mock.calls.length);
    await tap(button('Say it again')!);
    await pass(500);
    await pass(500);
    expect(say).toHaveBeenCalledTimes(1);
  });
});
