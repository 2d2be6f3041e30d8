import { describe, expect, test } from 'vitest';
import { inCells, roomiestCell } from '../../../src/activities/boards/cells';
import { placesOf, splitFor } from '../../../src/activities/long-line/layout';
import { longLine } from '../../../src/activities/long-line/rules';
import { snake } from '../../../src/activities/boards/snake';
import { cuesOf } from '../../../src/activities/run/cues';
import { textOf } from '../../words/translators';
import { boardOf, expectEven, expectLaidOut, seeds } from '../play';
import { LIMITS } from '../limits';
import { sitDown } from '../byHand';
import { tilesOn } from './judge';

const isJoined = ({ line }) => line.every(([first], at) => at === 0 || first === line[at - 1][1]);

/** A pile, played up to a tile that fits but would strand another. */
function atAFork(seed: number) {
  const board = boardOf(longLine, 9, seed);
  while (board.is('choose') && !board.turn().tools?.length) board.onward();
  return board;
}

describe('the long line', () => {
  test('a pile that is cut to two tiles has no Undo, whose button would take the room that they need', () => {
    const { hasUndo, fit, levels } = longLine;
    expect([LIMITS.hugePhone, LIMITS.phone].map((felt) => hasUndo(fit(levels[6], felt)))).toEqual([false, true]);
  });

  test('every finished line matches end to end', () => {
    longLine.levels.forEach((_, index) => {
      for (const seed of seeds(10)) {
        const board = boardOf(longLine, index + 1, seed);
        expect(board.finish()).toHaveLength(longLine.itemCount(board.state));
        expect(isJoined(board.state)).toBe(true);
      }
    });
  });

  test('a miss names the tile and the end, and records a near one', () => {
    const board = boardOf(longLine, 6, 1);
    const miss = board.choose(board.wrong()[0]);
    expect(miss.response).toEqual({ right: false, error: 'one-pip-off' });
    expect(textOf(miss.feedback)).toMatch(/^That one is .+\. Find one with \w+ or \w+\.$/);
    expect(board.state.line).toHaveLength(1);
  });

  test('a tile left the wrong way round is a miss of that kind', () => {
    const board = boardOf(longLine, 5, 1);
    while (board.turn().right[0] !== 'turn') board.onward();
    expect(board.choose('keep').response).toEqual({ right: false, error: 'wrong-way-round' });
    board.choose('turn');
    expect(board.choose('keep').ended).toHaveLength(1);
  });

  test('a pile needs planning, a plan that fails is no miss, and undo gives the tile back', () => {
    for (const seed of seeds(20)) {
      const board = atAFork(seed);
      const { line, hand } = board.state;
      expect(board.choose(board.turn().tools![0]).response).toBeUndefined();
      expect(board.act({ kind: 'undo' }).response).toBeUndefined();
      expect(board.state).toMatchObject({ line, hand });
      expect(board.finish()).toMatchObject([{ result: 'right', values: { corrections: 1 } }]);
    }
  });

  test('on a pile that cannot be finished, every cue points at Undo, and after it at a tile again', () => {
    const astray = seeds(20).flatMap((seed) => {
      const play = sitDown(longLine, { level: 9, seed });
      while (!play.turn().tools?.length) play.chooseRight();
      play.choose(play.turn().tools![0]);
      return play.turn().kind === 'choose' ? [play] : [];
    });
    expect(astray.length).toBeGreaterThan(0);
    for (const play of astray) {
      expect(cuesOf(play.run()).pointsAtUndo).toBe(false);
      for (let hint = 0; hint < 3; hint++) {
        play.send({ kind: 'hint' });
        expect(play.feedback()).toMatch(/Press Undo/);
        expect(cuesOf(play.run())).toMatchObject({ pointsAtUndo: true, pointedAt: undefined });
      }
      play.send({ kind: 'undo' });
      expect(cuesOf(play.run())).toMatchObject({ pointsAtUndo: false, pointedAt: play.turn().right[0] });
    }
  });

  test('a dead end gives the tiles back as far as the fork', () => {
    const board = atAFork(1);
    const { line } = board.state;
    board.choose(board.turn().tools![0]);
    while (!board.is('wait')) board.onward();
    board.onward();
    expect(board.state.line).toEqual(line);
  });

  test('free play draws on all 55 tiles, and ends only when none of them fits', () => {
    for (const seed of seeds(10)) {
      const board = boardOf(longLine, 1, seed, { free: true });
      const ended = board.finish();
      const { line } = board.state;
      const left = tilesOn(board.state).slice(line.length);
      expect(line.length + left.length).toBe(55);
      expect(left.filter(({ low, high }) => [low, high].includes(line.at(-1)![1]))).toEqual([]);
      expect(ended.at(-1)).toMatchObject({ result: 'measured', value: line.length });
      expect(isJoined(board.state)).toBe(true);
    }
  });

  test('every task can be dealt with the largest hand, in every range', () => {
    for (const mode of longLine.dials.mode)
      for (const range of longLine.dials.range)
        for (const ends of [1, 2])
          for (const items of [4, 5, 6, 8]) {
            const { state, dials } = boardOf(longLine, 1, items, { mode, range, ends, items, tiles: 12 });
            expect(state.hand).toHaveLength(dials.tiles);
          }
  });

  test.each([1, 4])('the answer is spread evenly over the tray at level %i', (level) => {
    const turns = seeds(200).map((seed) => boardOf(longLine, level, seed).turn());
    expectEven(
      turns.map(({ choices, right }) => choices.indexOf(right[0])),
      turns[0].choices.length,
    );
  });

  test.each(Object.entries(LIMITS))(
    'a snake of any length stays on screen, each tile against the last: %s',
    (_, limits) => {
      for (const length of [1, 2, 5, 9, 14, 30, 57]) {
        const places = snake(length, limits);
        expectLaidOut(places, limits, 0);
        const half = ({ x, y, side, angle }, way: number) => {
          const turn = (angle * Math.PI) / 180;
          return { x: x / side + (way * Math.cos(turn)) / 2, y: y / side + (way * Math.sin(turn)) / 2 };
        };
        places.slice(1).forEach((place, at) => {
          const [from, to] = [half(places[at], 1), half(place, -1)];
          expect(Math.hypot(to.x - from.x, to.y - from.y)).toBeLessThan(1.1);
        });
      }
    },
  );

  test.each(Object.entries(LIMITS))('every level fits: %s', (_, limits) => {
    longLine.levels.forEach((_, index) => {
      const { dials, state } = boardOf(longLine, index + 1, 1, {}, limits);
      const { work, tray } = splitFor(dials, placesOf(state), limits);
      expectLaidOut(inCells(dials.tiles, roomiestCell(dials.tiles, tray), tray), limits, limits.minSide);
      expectLaidOut(snake(placesOf(state), work), { ...limits, ...work }, limits.minSide * 0.4);
    });
  });
});
