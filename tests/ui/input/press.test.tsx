import { act, fireEvent } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { key, keyEvent, pass, PITCH, point, tap, usePretendPage } from './page';
import { named, showRow } from './Row';

usePretendPage();

const AB = ['a', 'b'];
const DRAG = { a: { draggable: true }, b: { dropZone: true } };

describe('a press', () => {
  test.each([
    ['a tap', 0, 0, ['a']],
    ['a long press, which a tablet follows with no click', 5000, 0, ['a']],
    ['a slide just off the tile', 100, 70, ['a']],
    ['a slide far away, which takes it back', 100, 140, []],
  ])('%s', async (_, ms, dy, chosen) => {
    const { log } = showRow(AB);
    await point('down', named('a'));
    await pass(ms);
    await point('move', named('a'), { dy });
    await point('up', named('a'), { dy });
    expect(log).toEqual(chosen);
  });

  test('counts once with the click that follows it, and a screen reader’s bare click counts too', async () => {
    const { log } = showRow(AB);
    await tap(named('a'));
    fireEvent.click(named('b'), { detail: 0 });
    expect(log).toEqual(['a', 'b']);
  });

  test.each([
    ['press', ['a']],
    ['release', []],
  ] as const)('acting on %s, it never carries over to the next screen', async (actOn, chosen) => {
    const { log, change } = showRow(AB, { actOn });
    await point('down', named('a'));
    change(['c']);
    await pass(2000);
    await point('up', named('c'));
    fireEvent.click(named('c'), { detail: 1 });
    expect(log).toEqual(chosen);
  });

  test('nor to the next question on the same button', async () => {
    const { log, change } = showRow(AB);
    await point('down', named('a'));
    change(AB, { a: { disabled: true } });
    change(AB, {});
    await point('up', named('a'));
    expect(log).toEqual([]);
  });

  test('two players press at once, and the therapist too', async () => {
    const { log } = showRow(AB, { repeatTime: 2 });
    const fingers = ['a', 'b', 'strip'].map((name, pointerId) => [named(name), { pointerId }] as const);
    for (const type of ['down', 'up']) for (const finger of fingers) await point(type, ...finger);
    expect(log).toEqual(['a', 'b', 'strip']);
  });

  test('a palm is ignored, by its size or by resting while a finger works', async () => {
    const { log } = showRow(AB);
    await tap(named('b'), { width: 230, height: 160 });
    await point('down', named('b'), { pointerId: 2 });
    await pass(2000);
    await tap(named('a'));
    await point('up', named('b'), { pointerId: 2 });
    expect(log).toEqual(['a']);
  });

  test.each([100, 130, 200])('a lone finger counts, though iPadOS reports it as %d px wide', async (width) => {
    const { log } = showRow(AB);
    await point('down', named('a'));
    await point('move', named('a'), { width, height: width });
    await point('up', named('a'));
    await tap(named('b'), { width, height: width });
    expect(log).toEqual(['a', 'b']);
  });

  test('beside a resting hand a flat finger counts, and the edge of the hand does not', async () => {
    const { log } = showRow(AB);
    await point('down', named('b'), { width: 260, height: 260 });
    await tap(named('b'), { pointerId: 2, width: 180, height: 180 });
    await tap(named('a'), { pointerId: 3, width: 130, height: 130 });
    await point('up', named('b'));
    expect(log).toEqual(['a']);
  });

  test.each([0, 0.333])('a screen reader’s tap, %d px wide, needs no hold', async (width) => {
    const { log } = showRow(AB, { holdTime: 1 }, { a: { grownUp: true } });
    await tap(named('a'), { width, height: width });
    expect(log).toEqual(['a']);
  });

  test('a pinch chooses nothing', async () => {
    const { log } = showRow(AB);
    for (const [type, reach] of [
      ['down', 0],
      ['move', 40],
      ['up', 40],
    ] as const) {
      await point(type, named('a'), { pointerId: 1, dx: reach });
      await point(type, named('b'), { pointerId: 2, dx: -reach });
    }
    expect(log).toEqual([]);
  });

  test.each(['press', 'release'] as const)('hold to accept drops a brush, acting on %s', async (actOn) => {
    const { log } = showRow(AB, { holdTime: 0.5, actOn });
    for (const [name, ms] of [
      ['a', 400],
      ['b', 600],
      ['strip', 0],
    ] as const) {
      await point('down', named(name));
      await pass(ms);
      await point('up', named(name));
    }
    expect(log).toEqual(['b', 'strip']);
  });

  test('repeats are ignored, also on what has taken the target’s place', async () => {
    const { log, change } = showRow(AB, { repeatTime: 1 });
    await tap(named('a'));
    await tap(named('a'));
    change(['c']);
    await tap(named('c'));
    await pass(1001);
    await tap(named('c'));
    expect(log).toEqual(['a', 'c']);
  });

  test('a grown-up’s button explains a tap, and opens on a hold or a mouse click', async () => {
    const { log } = showRow(AB, {}, { a: { grownUp: true } });
    await tap(named('a'));
    expect(log).toEqual([]);
    expect(document.body.textContent).toContain('press and hold');
    await point('down', named('a'));
    await pass(1300);
    await point('up', named('a'));
    await tap(named('a'), { pointerType: 'mouse' });
    expect(log).toEqual(['a', 'a']);
  });
});

describe('a grown-up’s hold', () => {
  const OTHER = { pointerId: 2, isPrimary: false };

  test.each([
    ['a second finger', OTHER],
    ['a palm', { ...OTHER, width: 240, height: 240 }],
  ])('is not made with %s on the screen, whichever came first', async (_, contact) => {
    const { log } = showRow(AB, {}, { a: { grownUp: true } });
    await point('down', named('a'), { isPrimary: true });
    await point('down', document.body, contact);
    await pass(3000);
    await point('up', named('a'));
    await point('down', named('a'), { isPrimary: false });
    await pass(3000);
    await point('up', named('a'));
    expect(log).toEqual([]);

    await point('up', document.body, contact);
    await point('down', named('a'), { isPrimary: true });
    await pass(1300);
    expect(log).toEqual(['a']);
  });

  test('opens a part of the screen as the finger lifts, and taps work there from then on', async () => {
    const { log } = showRow(AB);
    named('a').parentElement!.dataset.grownUps = '';
    await tap(named('b'));
    await point('down', named('a'));
    await pass(1300);
    expect(log).toEqual([]);
    await point('up', named('a'));
    await tap(named('b'));
    expect(log).toEqual(['a', 'b']);
  });

  test('guards no such part in the plain look', async () => {
    const { log } = showRow(AB, { look: 'plain' });
    named('a').parentElement!.dataset.grownUps = '';
    await tap(named('a'));
    expect(log).toEqual(['a']);
  });
});

describe('a drag', () => {
  async function drag(dx: number, during = async () => {}) {
    const tile = named('a');
    await point('down', tile);
    await point('move', tile, { dx });
    await during();
    await point('up', tile, { dx });
  }

  test.each(['release', 'press'] as const)('ends in the same calls as two taps, acting on %s', async (actOn) => {
    const { log } = showRow(AB, { actOn }, DRAG);
    await drag(PITCH);
    expect(log).toEqual(['a', 'b']);
    expect(document.querySelector('[data-dragged], [data-drop]')).toBeNull();
  });

  test('let go over nothing, it leaves the tile picked up, and the next drag does not put it down', async () => {
    const { log } = showRow(AB, {}, DRAG);
    await drag(100);
    await drag(PITCH);
    expect(log).toEqual(['a', 'b']);
  });

  test('where a tap is an answer, lifting is none, and a tile let go where it lay is a tap', async () => {
    const { log } = showRow(
      AB,
      {},
      { ...DRAG, a: { draggable: true, selected: false, onLift: () => log.push('lift') } },
    );
    await drag(PITCH);
    await drag(20);
    expect(log).toEqual(['lift', 'b', 'lift', 'a']);
  });

  test('another touch on the stage meanwhile is no answer', async () => {
    const { log } = showRow(['a', 'b', 'c'], {}, DRAG);
    await drag(PITCH, () => tap(named('c'), { pointerId: 2 }));
    expect(log).toEqual(['a', 'b']);
  });
});

describe('the keyboard', () => {
  test('arrows skip what is disabled, a held Enter acts once, and a hotkey works from anywhere', async () => {
    const { log } = showRow(['a', 'b', 'c'], {}, { b: { disabled: true }, pause: { hotkey: 'Escape' } });
    await key('ArrowRight');
    await key('ArrowRight');
    await keyEvent('down', 'Enter');
    await keyEvent('down', 'Enter', { repeat: true });
    await key('Escape');
    expect(log).toEqual(['c', 'pause']);
  });

  test('the focus moves to a neighbor when its tile leaves, and waits off Pause between boards', async () => {
    const { change } = showRow(['a', 'b', 'c']);
    await key('ArrowRight');
    await key('ArrowRight');
    await act(async () => change(['a', 'c']));
    expect(document.activeElement).toBe(named('c'));
    await act(async () => change([]));
    expect(document.activeElement?.hasAttribute('data-stage')).toBe(true);
    await act(async () => change(['d']));
    expect(document.activeElement).toBe(named('d'));
  });
});
