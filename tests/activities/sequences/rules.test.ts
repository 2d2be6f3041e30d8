import { describe, expect, test } from 'vitest';
import { inCells } from '../../../src/activities/boards/cells';
import { tileIn } from '../../../src/activities/boards/facing';
import { advance } from '../../../src/activities/run/advance';
import { startRun } from '../../../src/activities/run/deal';
import { linePlaces, splitFor } from '../../../src/activities/sequences/layout';
import { sequences } from '../../../src/activities/sequences/rules';
import { textOf } from '../../words/translators';
import { boardOf, expectEven, expectLaidOut, seeds } from '../play';
import { LIMITS } from '../limits';
import judge from './judge';

const written = ({ state }) => state.line.map((tile) => tile.join('-')).join(' ');

describe('sequences', () => {
  test('the named orders are as a therapist would lay them', () => {
    const whole = { length: 4, range: 3 };
    expect(written(boardOf(sequences, 7, 1))).toBe('0-1 2-3 4-5 6-7 8-9');
    expect(written(boardOf(sequences, 6, 1, { ...whole, pattern: 'doubles' }))).toBe('0-0 1-1 2-2 3-3');
    expect(written(boardOf(sequences, 6, 1, { ...whole, pattern: 'down' }))).toBe('3-3 2-2 1-1 0-0');
    expect(written(boardOf(sequences, 6, 1, whole))).toMatch(/^(\d)-0 \1-1 \1-2 \1-3$/);
    expect(written(boardOf(sequences, 4, 1))).toMatch(/^(\d)-\d (?!\1)(\d)-\d \1-\d \2-\d \1-\d$/);
  });

  test('only one tile fits each gap, whatever the task and the order', () => {
    for (const task of ['next', 'gaps', 'build'] as const)
      for (const pattern of sequences.dials.pattern)
        for (const seed of seeds(24)) {
          const board = boardOf(sequences, 9, seed, {
            task,
            pattern,
            length: 3 + (seed % 6),
            spare: 5,
            turning: false,
          });
          for (; !board.is('done'); board.onward())
            expect(judge(board.state, board.turn()), board.turn().asked).toEqual(board.turn().right);
        }
  });

  test('a tile left the wrong way round is a miss of that kind, and turning it is no answer', () => {
    const board = seeds(20)
      .map((seed) => boardOf(sequences, 7, seed, { turning: true }))
      .find((candidate) => candidate.onward() && candidate.turn().right[0] === 'turn')!;
    const miss = board.choose('keep');
    expect(miss.response).toEqual({ right: false, error: 'wrong-way-round' });
    expect(textOf(miss.feedback)).toBe('Turn it, so that blank comes first.');
    expect(board.choose('turn').response).toBeUndefined();
    expect(board.choose('keep').ended).toMatchObject([{ result: 'right', answers: ['0-1'], choices: 5 }]);
  });

  test('a miss teaches, and leaves the line as it was', () => {
    const board = boardOf(sequences, 7, 1);
    board.choose('2-3');
    const miss = board.choose('gap-0');
    expect(miss.response).toMatchObject({ right: false, choice: '2-3' });
    expect(textOf(miss.feedback)).toBe('That one is two and three. Find blank and one.');
    expect(board.state.filled).toBe(0);
  });

  test.each([false, true])('each tile is right in its own gap, in any order (dragged: %s)', (lifted) => {
    for (const level of [2, 5, 6, 9, 10])
      for (const seed of seeds(10)) {
        const board = boardOf(sequences, level, seed, { turning: false });
        while (board.is('wait')) board.onward();
        const { line, gaps } = board.state;
        for (const at of gaps.slice(1).reverse()) {
          const { id } = tileIn(line[at]);
          expect(board.act({ kind: 'choose', id, lifted }).response).toBeUndefined();
          const laid = board.choose(`gap-${at}`);
          expect(laid.response).toEqual({ right: true, choice: id });
          expect(laid.ended).toMatchObject([{ answers: [id], asked: expect.stringMatching(`#${at + 1}$`) }]);
        }
        expect(board.choose(tileIn(line[gaps[0]]).id).response?.right).toBe(true);
        expect(board.is('done')).toBe(true);
      }
  });

  test('a drag is judged where it ends, and a tile that is put back costs nothing', () => {
    const board = boardOf(sequences, 7, 1);
    board.act({ kind: 'choose', id: '4-5', lifted: true });
    const lifted = board.act({ kind: 'choose', id: '0-1', lifted: true });
    expect([lifted.response, lifted.givenUp]).toEqual([undefined, undefined]);
    expect(board.choose('gap-3').response).toMatchObject({ right: false, choice: '0-1' });
  });

  test('tapping tile after tile until one stays is not right at the first try', () => {
    const at = { ms: 0, time: '2026-03-02T10:00:00.000-08:00', input: 'touch' } as const;
    const { items } = ['4-5', '0-1'].reduce(
      (run, id) => advance(run, { kind: 'choose', id, at }),
      startRun({ activity: 'sequences', level: 7, seed: 1, runId: 'run' }, LIMITS.landscape, at),
    );
    expect(items).toMatchObject([
      {
        responses: [
          { choice: '4-5', right: false },
          { choice: '0-1', right: true },
        ],
      },
    ]);
  });

  test('a last tile that cannot be got wrong is laid but not counted', () => {
    const board = boardOf(sequences, 7, 1);
    expect(sequences.itemCount(board.state)).toBe(4);
    expect(board.finish()).toHaveLength(4);
    expect(board.state.filled).toBe(5);
  });

  test('a line to remember is shown before anything can be chosen', () => {
    const board = boardOf(sequences, 10, 1);
    board.onward();
    expect(board.turn()).toMatchObject({ kind: 'wait', ms: 12000, glance: true });
  });

  test.each([1, 4, 9])('the answer is spread evenly over the tray at level %i', (level) => {
    const turns = seeds(300).map((seed) => boardOf(sequences, level, seed).turn());
    expectEven(
      turns.map(({ choices, right }) => choices.indexOf(right[0])),
      turns[0].choices.length,
    );
  });

  test.each(Object.entries(LIMITS))('every level fits: %s', (_, limits) => {
    sequences.levels.forEach((_, index) => {
      const { dials, state } = boardOf(sequences, index + 1, 1, {}, limits);
      const { work, tray, cell, trayCell } = splitFor(dials, limits);
      const { line, above } = linePlaces(dials, cell, work);
      expectLaidOut(inCells(state.tray.length, trayCell, tray), limits, limits.minSide);
      expectLaidOut([...line, ...(dials.task === 'copy' ? above : [])], { ...limits, ...work }, 38);
    });
  });
});

test('a tile to copy is readable beside the therapist’s strip on a phone in huge print', () => {
  const limits = { ...LIMITS.hugePhone, width: 346, height: 306 };
  const dials = sequences.fit(sequences.levels[0], limits);
  const { work, cell } = splitFor(dials, limits);
  const { line, above } = linePlaces(dials, cell, work);
  expectLaidOut([...line, ...above], { ...limits, ...work }, 48);
});
