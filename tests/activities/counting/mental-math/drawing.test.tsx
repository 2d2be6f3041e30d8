import { expect, test, vi } from 'vitest';
import Board from '../../../../src/activities/counting/mental-math/Board';
import { mentalMath } from '../../../../src/activities/counting/mental-math/rules';
import sheet from '../../../../src/activities/counting/mental-math/Sheet';
import { BoardContext } from '../../../../src/activities/runner/boardContext';
import { key, pass, show, usePretendPage } from '../../../ui/input/page';
import { LIMITS } from '../../limits';
import { boardOf, seeds } from '../../play';

usePretendPage();

const LEVELS = mentalMath.levels.map((_, at) => at + 1);
const all = (within: Element, selector: string) => [...within.querySelectorAll(selector)];
const drawn = (state) => show(<Board state={state} limits={LIMITS.landscape} />).container;

test.each(LEVELS.slice(2))('level %i has nothing to count and no color until it is answered', (level) => {
  const board = boardOf(mentalMath, level, 1);
  while (board.is('wait')) board.onward();
  const page = drawn(board.state);
  expect(all(page, '[data-tile]')).toHaveLength(1);
  expect(all(page, '[data-tile] text').map((numeral) => numeral.getAttribute('fill'))).toEqual(['#131313', '#131313']);
  expect(all(page, '[data-counter]')).toEqual([]);
});

test('a miss lays a sum out to be counted, and a product in steps that stop short of the answer', () => {
  const missed = (level: number, pair: number[], answer: number) =>
    drawn({ ...boardOf(mentalMath, level, 1).state, pairs: [pair], answer, missed: true });
  const sum = missed(5, [8, 5], 13);
  expect(['first', 'second'].map((kind) => all(sum, `[data-counter="${kind}"]`).length)).toEqual([8, 5]);
  expect(missed(7, [7, 4], 28).textContent).toContain('71421?');
});

test('a keyboard types digits, erases and enters', async () => {
  const { state } = boardOf(mentalMath, 5, 1);
  const act = vi.fn();
  const control = { offered: new Set(['1', 'erase', 'enter']), dimmed: new Set<string>(), paused: false, act };
  show(
    <BoardContext value={{ read: () => control, write() {}, subscribe: () => () => {} }}>
      <Board state={state} limits={LIMITS.landscape} />
    </BoardContext>,
  );
  for (const name of ['1', '1', 'Backspace', 'Enter']) {
    await key(name);
    await pass(100);
  }
  expect(act.mock.calls.map(([{ id }]) => id)).toEqual(['1', '1', 'erase', 'enter']);
});

test.each(LEVELS)('the key of level %i answers what its sheet shows', (level) => {
  for (const seed of seeds(5)) {
    const { state, dials } = boardOf(mentalMath, level, seed);
    const [page, keyPage] = [false, true].map(
      (answers) => show(<sheet.Problem state={state} area={LIMITS.landscape} answers={answers} />).container,
    );
    const total = all(page, '[data-tile]').reduce((sum, tile) => {
      const [low, high] = tile.getAttribute('data-tile')!.split('-').map(Number);
      const sign = tile.nextElementSibling!.getAttribute('data-sign') ?? '+';
      return sum + { '+': high + low, '−': high - low, '×': high * low }[sign]!;
    }, 0);
    expect(all(page, '[data-answer]')).toEqual([]);
    expect(keyPage.querySelector('[data-answer]')!.textContent).toBe(
      String(dials.task === 'make-ten' ? 10 - total : total),
    );
  }
});
