import { describe, expect, test } from 'vitest';
import { layoutOf, trayPlaces } from '../../../src/activities/designs/layout';
import { designs } from '../../../src/activities/designs/rules';
import type { DesignState } from '../../../src/activities/designs/state';
import { kit } from '../../../src/activities/designs/realTiles';
import { outcomeOf } from '../../../src/storage/item';
import { seededRandom } from '../../../src/tiles/random';
import { textOf } from '../../words/translators';
import { sitDown } from '../byHand';
import { LIMITS } from '../limits';
import { boardOf, expectLaidOut, seeds } from '../play';
import { halvesWanted, picture } from './judge';

const LEVELS = designs.levels.map((_, at) => at + 1);

/** An L of 1-2 lying and 3-3 standing, on a grid of four by three, with 4-5 to spare. */
function staged(changes: Partial<DesignState> = {}, dials = {}) {
  const design = {
    columns: 4,
    rows: 3,
    tiles: [
      {
        halves: [1, 2],
        squares: [
          [0, 1],
          [1, 1],
        ],
      },
      {
        halves: [3, 3],
        squares: [
          [2, 1],
          [2, 2],
        ],
      },
    ],
  };
  const board = boardOf(designs, 4, 0, dials);
  const tray = [
    [1, 2],
    [4, 5],
    [3, 3],
  ];
  board.state = { ...board.state, model: design, copy: design, tray, ...changes } as DesignState;
  const press = (...ids: string[]) => ids.map(board.choose).at(-1)!;
  return { board, press };
}

describe('laying a tile', () => {
  test('takes three presses, and is one item', () => {
    const { press } = staged();
    expect(press('1-2', 'a2').response).toBeUndefined();
    expect(press('b2')).toMatchObject({
      response: { right: true },
      ended: [{ result: 'right', asked: 'same 1-2 at a2-b2', answers: ['1-2'] }],
    });
  });

  test.each([
    [['4-5'], 'wrong-tile', 'That one is not in the design.'],
    [['1-2', 'd2'], 'wrong-place', 'It goes farther to the left.'],
    [['1-2', 'a2', 'a1'], 'wrong-turn', 'Turn it so the two points to the right.'],
    [['1-2', 'b2', 'a2'], 'wrong-turn', 'Turn it so the one points to the left.'],
  ])('%j is a %s, and is taught', (presses, error, lesson) => {
    const { response, feedback, ended } = staged().press(...presses);
    expect([response, textOf(feedback!, 'en'), ended]).toEqual([{ right: false, error }, lesson, undefined]);
  });

  test('goes back into the hand if it was laid the wrong way round, and can then be laid afresh', () => {
    expect(staged().press('1-2', 'b2', 'a2').state.pivot).toBeUndefined();
    expect(staged().press('1-2', 'b2', 'a2', 'a2', 'b2').ended).toMatchObject([{ result: 'right' }]);
    expect(staged().press('1-2', 'a2', 'a1', 'b2').ended).toMatchObject([{ result: 'right' }]);
  });

  test('may begin on the square of the other half, and be turned', () => {
    expect(staged().press('1-2', 'b2', 'turn', 'a2').response?.right).toBe(true);
  });

  test('needs no turning for a double, or where the way round does not matter', () => {
    expect(staged().press('3-3', 'c2', 'c3').response?.right).toBe(true);
    expect(staged().press('3-3', 'c3', 'c2').response?.right).toBe(true);
    expect(staged({}, { turning: false }).press('1-2', 'b2', 'a2').response?.right).toBe(true);
  });

  test('where the model has it, in place of its mirror image, is recorded as mirrored', () => {
    const model = {
      columns: 4,
      rows: 3,
      tiles: [
        {
          halves: [1, 2],
          squares: [
            [3, 1],
            [2, 1],
          ],
        },
      ],
    };
    const { press } = staged({ view: 'mirrored', model } as Partial<DesignState>);
    expect(press('1-2', 'd2').response?.error).toBe('mirrored');
    expect(press('d1').response?.error).toBe('wrong-place');
  });

  test('after a miss is not independent, and the next tile starts clean', () => {
    const play = sitDown(designs, { level: 1 });
    play.choose(play.wrongChoices()[0]);
    while (play.run().items.length < 2) play.chooseRight();
    expect(play.run().items.map(outcomeOf)).toEqual(['cued', 'independent']);
  });
});

describe.each(LEVELS)('level %i', (level) => {
  test('can be built in any order', () => {
    for (const seed of seeds(10)) {
      const [board, random] = [boardOf(designs, level, seed), seededRandom(seed)];
      const replies = [];
      while (!board.is('done')) replies.push(board.choose(random.pick(board.turn().right)));
      expect(replies.filter(({ response }) => response?.right === false)).toEqual([]);
      expect(replies.flatMap(({ ended = [] }) => ended)).toHaveLength(designs.itemCount!(board.state));
    }
  });

  test('has many shapes, each in one piece', () => {
    const shapes = seeds(60).map((seed) => {
      const { state, dials } = boardOf(designs, level, seed);
      const rows = picture(state);
      const shape = rows.map((row) => row.map((half) => (half ? '#' : '.')).join('')).join('/');
      const flood = (column: number, row: number): number => {
        if (!rows[row]?.[column]) return 0;
        rows[row][column] = null;
        return 1 + flood(column + 1, row) + flood(column - 1, row) + flood(column, row + 1) + flood(column, row - 1);
      };
      expect(flood(...state.model.tiles[0].squares[0])).toBe(2 * dials.tiles);
      return shape;
    });
    expect(new Set(shapes).size).toBeGreaterThan(level === 1 ? 12 : 25);
  });

  test('is unchanged on a phone, with every square and tile big enough to press', () => {
    for (const limits of [LIMITS.phone, { ...LIMITS.phone, width: 573, height: 364 }, LIMITS.portrait]) {
      const { state, dials } = boardOf(designs, level, 1, {}, limits);
      const layout = layoutOf(dials, state.copy, limits);
      expect(dials).toEqual(designs.levels[level - 1]);
      expect((layout.grownMat ?? layout.mat).side).toBeGreaterThanOrEqual(limits.minSide);
      expectLaidOut(trayPlaces(state.tray.length, layout), limits, limits.minSide);
    }
  });

  test('as a probe asks for one tile that the person did not choose', () => {
    const board = boardOf(designs, level, 0);
    board.state = designs.start(board.dials, seededRandom(3), { limits: LIMITS.landscape, seats: [], probe: true });
    expect(board.state.tray).toHaveLength(1 + board.dials.spare);
    expect(board.finish()).toHaveLength(1);
  });

  test('with real tiles has a key that is the design as the prompt asks for it', () => {
    const views = { left: 'left', right: 'right', mirror: 'mirrored' } as const;
    for (const { prompt, design, built, items } of kit(designs.levels[level - 1], seededRandom(level)).calls) {
      const view = views[/left|right|mirror/.exec(textOf(prompt, 'en'))?.[0]] ?? 'same';
      expect(halvesWanted({ model: built!, view: 'same' })).toEqual(halvesWanted({ model: design!, view }));
      expect(built!.tiles).toHaveLength(items!);
    }
  });
});

test('a break while looking changes nothing, and one while remembering deals another design', () => {
  const play = sitDown(designs, { level: 9 });
  const { model } = play.state();
  play.send({ kind: 'break' });
  expect(play.state().model).toEqual(model);
  play.choose('ready');
  play.send({ kind: 'break' });
  expect(play.state()).toMatchObject({ studying: true, model: expect.not.objectContaining(model) });
  expect(play.run().items.map(({ result }) => result)).toEqual(['unfinished']);
});

test('two tiles still fit a phone in huge print, beside the therapist’s strip', () => {
  const limits = { ...LIMITS.hugePhone, width: 346, height: 306 };
  const { state, dials } = boardOf(designs, 1, 0, {}, limits);
  const layout = layoutOf(dials, state.copy, limits);
  expect(layout.grownMat?.side).toBeGreaterThanOrEqual(limits.minSide);
  expectLaidOut(trayPlaces(state.tray.length, layout), limits, limits.minSide);
});

test('the numbers go higher when there would be too few tiles', () => {
  expect(designs.fit({ ...designs.levels[5], range: 3 }, LIMITS.landscape).range).toBe(4);
});

test('the worked example of level 1 builds the whole design, and records nothing', () => {
  const play = sitDown(designs, { example: true });
  while (!play.feedback()) play.chooseRight();
  expect([play.turn().kind, play.run().items]).toEqual(['done', []]);
});

test('a touch on the mat before a tile is picked is told where to begin, and is neither a miss nor a cue', () => {
  const play = sitDown(designs, {});
  play.choose('frame');
  expect(play.feedback()).toBe('First pick one of the loose tiles.');
  expect(play.run().open).toMatchObject({ responses: [], rung: 0 });
});
