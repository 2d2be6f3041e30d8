import { describe, expect, test } from 'vitest';
import { playLayout, scoreLayout } from '../../../../src/activities/long-line/first-game/layout';
import { firstGame } from '../../../../src/activities/long-line/first-game/rules';
import {
  cardOf,
  handsOf,
  laidCount,
  openTile,
  tilesIn,
  type PlayState,
  type ScoreState,
} from '../../../../src/activities/long-line/first-game/state';
import { isInside, posesOf, tablePlaces } from '../../../../src/activities/long-line/first-game/view';
import { changedDials } from '../../../../src/activities/run/grade';
import { milestonesOf } from '../../../../src/path/milestones';
import { separation } from '../../../../src/tiles/overlap';
import { isDouble, parseTile, pipTotal, type Tile } from '../../../../src/tiles/tile';
import { textOf } from '../../../words/translators';
import { LIMITS } from '../../limits';
import { boardOf, expectLaidOut, seeds } from '../../play';
import { fitting, openEnds, tableOf, tilesOn } from './judge';

const [MATCH, LINE, FOOT, ROUND, SCORE] = milestonesOf('first-game').map(({ level }) => level);
const FELTS = Object.entries({ ...LIMITS, onItsSide: { ...LIMITS.hugePhone, width: 480 } });

type Board = ReturnType<typeof boardOf>;

function lessonOf(board: Board): string[] {
  const said = [];
  for (; board.is('wait'); board.onward()) said.push(textOf(board.turn().prompt, 'en'));
  return said;
}

describe.each(FELTS)('on the felt %s', (_, limits) => {
  test.each([MATCH, LINE, FOOT, ROUND, SCORE])(
    'level %i keeps its dials, and three choices that can be pressed',
    (level) => {
      const { dials } = boardOf(firstGame, level, 0, {}, limits);
      expect(['choices']).toEqual(expect.arrayContaining(changedDials(dials, firstGame.levels[level - 1])));
      expect(dials.choices).toBeGreaterThanOrEqual(3);
      if (level !== SCORE) return expectLaidOut(playLayout(dials, limits).hand, limits, limits.minSide);
      const { rows, totals } = scoreLayout(dials, limits);
      expect(Math.min(totals[0].side, rows[0].height)).toBeGreaterThanOrEqual(limits.minSide);
    },
  );

  test.each([MATCH, LINE, FOOT, ROUND])(
    'at level %i the open end is always in view, and big enough to count',
    (level) => {
      for (const seed of seeds(8)) {
        const board = boardOf(firstGame, level, seed, {}, limits);
        const { table: box } = playLayout(board.dials, limits);
        for (; !board.is('done'); board.onward()) {
          const state = board.state as PlayState;
          const open = tablePlaces(state, box, limits.minSide)[openTile(state.table, laidCount(state))];
          expect(isInside(open, box)).toBe(true);
          expect(open.side).toBeGreaterThanOrEqual(limits.minSide / 2);
        }
      }
    },
  );
});

test.each([MATCH, LINE, FOOT, ROUND])(
  'at level %i no shortcut does better than the chance that is recorded',
  (level) => {
    const most = (tiles: Tile[], worth: (tile: Tile) => number) =>
      tiles.reduce((a, b) => (worth(b) > worth(a) ? b : a));
    const shared = (tile: Tile, tiles: Tile[]) => fitting(tiles, [tile.low, tile.high]).length;
    const shortcuts: Record<string, (tiles: Tile[]) => Tile> = {
      first: (tiles) => tiles[0],
      middle: (tiles) => tiles[tiles.length >> 1],
      last: (tiles) => tiles.at(-1),
      biggest: (tiles) => most(tiles, pipTotal),
      smallest: (tiles) => most(tiles, (tile) => -pipTotal(tile)),
      'odd one out': (tiles) => most(tiles, (tile) => -shared(tile, tiles)),
      'most like the others': (tiles) => most(tiles, (tile) => shared(tile, tiles)),
      'a double': (tiles) => most(tiles, (tile) => Number(isDouble(tile))),
    };
    const turns = [];
    for (const seed of seeds(400))
      for (const board = boardOf(firstGame, level, seed); !board.is('done');) {
        const turn = board.turn();
        const [item] = board.onward().ended ?? [];
        if (item && item.choices > item.answers.length)
          turns.push({ tiles: turn.shown.map(parseTile), right: turn.right[0], chance: 1 / item.choices });
      }
    const allowed = turns.reduce((sum, { chance }) => sum + chance, 0) + 1.5 * Math.sqrt(turns.length);
    for (const [name, pick] of Object.entries(shortcuts))
      expect(turns.filter(({ tiles, right }) => pick(tiles).id === right).length, name).toBeLessThan(allowed);
    expect(turns.filter(({ right }) => right === 'yard').length).toBeLessThan(allowed);
  },
);

test.each([MATCH, LINE, FOOT, ROUND, SCORE])(
  'at level %i all pips have one color, and it has the items that it declares',
  (level) => {
    for (const seed of seeds(20)) {
      const board = boardOf(firstGame, level, seed);
      const pips = tilesOn(board.state).flatMap((tile) => cardOf(tile, board.state).faces.flatMap((face) => face.pips));
      expect(new Set(pips.map(({ color }) => color)).size).toBe(1);
      expect(board.finish()).toHaveLength(firstGame.itemCount(board.state));
    }
  },
);

test('a long line always offers a tile for the half that is covered', () => {
  for (const seed of seeds(50))
    for (const board = boardOf(firstGame, LINE, seed); !board.is('done'); board.onward()) {
      const [covered] = tableOf(board.state as PlayState).at(-1).facing;
      expect(fitting(board.wrong().map(parseTile), [covered])).not.toEqual([]);
    }
});

test.each([2, 3, 4])(
  'a round with %i tiles keeps the rules, has a foot and a draw, and ends when someone is out',
  (choices) => {
    const winners = seeds(100).map((seed) => {
      const board = boardOf(firstGame, ROUND, seed, { choices });
      const { moves, table } = board.state as PlayState;
      for (const [at, { by, kind, tile, hand, hensHand }] of moves.entries()) {
        const fits = fitting(by === 'child' ? hand : hensHand, openEnds(board.state as PlayState));
        if (kind === 'draw') expect(fits).toEqual([]);
        else expect(fits).toContainEqual(tile);
        const playsOn = kind === 'draw' && fitting([tile], openEnds(board.state as PlayState)).length > 0;
        if (moves[at + 1]) expect(moves[at + 1].by === by).toBe(playsOn);
        expect(Math.min(tilesIn(hand).length, hensHand.length)).toBeGreaterThan(0);
        board.onward();
      }
      expect(board.is('done')).toBe(true);
      expect(moves.length).toBeLessThanOrEqual(14);
      expect(moves.some(({ by, kind }) => by === 'child' && kind === 'draw')).toBe(true);
      expect(table.filter(({ as }) => as === 'toe')).toHaveLength(3);
      const poses = posesOf(table);
      expect(poses.filter((pose, at) => poses.slice(0, at).some((other) => separation(pose, other, -0.001)))).toEqual(
        [],
      );

      const { hand, hensHand } = handsOf(board.state as PlayState);
      const won = tilesIn(hand).length === 0;
      expect(hensHand.length > 0).toBe(won);
      expect(/You win/.test(textOf(board.turn().prompt, 'en'))).toBe(won);
      return won;
    });
    expect(new Set(winners).size).toBe(2);
  },
);

test('a miss counts the open end aloud, and the same move is asked again', () => {
  const board = seeds(40)
    .map((seed) => boardOf(firstGame, MATCH, seed))
    .find((one) => one.turn().asked === 'end 3');
  const { choices } = board.turn();
  expect(board.choose(board.wrong()[0]).response.right).toBe(false);
  expect(new Set(board.state.lesson.at(-1).lit).size).toBe(3);
  expect(lessonOf(board)).toEqual(['one', 'two', 'three', 'This end needs three.']);
  expect(board.turn().choices).toEqual(choices);
});

test('drawing with a tile that fits is a miss, and draws nothing', () => {
  const board = boardOf(firstGame, ROUND, 1);
  const { shown } = board.turn();
  expect(board.choose('yard').response.right).toBe(false);
  lessonOf(board);
  expect(board.turn().shown).toEqual(shown);
});

test('in scoring, totals are spoken, the right one can be in any place, and either player can win', () => {
  const boards = seeds(300).map((seed) => boardOf(firstGame, SCORE, seed));
  for (const place of [0, 1, 2])
    expect(boards.filter(({ turn }) => turn().spoken[place].id === turn().right[0]).length).toBeGreaterThan(70);
  const won = boards.filter((board) => board.finish()[0].answers[0] === 'child').length;
  expect(Math.abs(won - 150)).toBeLessThan(30);
});

test('a wrong total is counted on from the fullest half, and the rule is told before the winner is asked', () => {
  const board = boardOf(firstGame, SCORE, 1);
  const { tiles } = (board.state as ScoreState).hands[0];
  const total = tiles.reduce((sum, tile) => sum + pipTotal(tile), 0);
  expect(board.choose(board.wrong()[0]).response.confused.wanted).toBe(total);
  expect(lessonOf(board)).toHaveLength(total - Math.max(...tiles.map(({ high }) => high)) + 2);
  board.onward();
  board.onward();
  expect(textOf(board.turn().prompt, 'en')).toMatch(/Fewer dots win. Who wins/);
  board.choose(board.wrong()[0]);
  expect(lessonOf(board).at(-1)).toBe('The one with fewer dots wins.');
});
