import { expect, test } from 'vitest';
import { stacking } from '../../../src/activities/stacking/rules';
import { sceneOf } from '../../../src/activities/stacking/state';
import { pieceFor, strainOf } from '../../../src/activities/stacking/tower';
import { seededRandom } from '../../../src/tiles/random';
import { tileOf } from '../../../src/tiles/tile';
import { play } from '../physics/playing';

test('at level 1 each press lays a tile, and a chicken tops the tower', async () => {
  const board = play(stacking, 1);
  await board.choose('drop', 'drop', 'drop');
  expect(board.items()).toMatchObject([{ result: 'measured', measure: 'height', value: 3 }]);
  expect(sceneOf(board.state()).pieces.map(({ kind }) => kind)).toEqual(['tile', 'tile', 'tile', 'hen']);
});

test('the error is measured from the tile beneath, before any snapping', async () => {
  const board = play(stacking, 2, { tiles: 2 });
  await board.place({ x: 0.2 });
  await board.place({ x: -0.4 });
  expect(board.state().tower[1].x).toBeCloseTo(0, 2);
  expect(board.items()[0].values).toEqual({ height: 2, 'placement-error': 15, corrections: 0, drops: 0 });
});

test('where nothing is aimed, no error is recorded', async () => {
  const board = play(stacking, 1);
  await board.finish();
  expect(board.items()[0].values).not.toHaveProperty('placement-error');
});

test('a fall loses nothing: what stands stays, and three falls end the board at its best height', async () => {
  const board = play(stacking, 4);
  await board.place({ x: 0 });
  await board.place({ x: 0 });
  for (let fall = 0; fall < 3; fall++) {
    await board.place({ x: 2 });
    expect(board.turn().prompt.key).toBe('stacking.say.fell');
    await board.send({ kind: 'elapse' });
  }
  expect(board.items()[0].values).toMatchObject({ height: 2, drops: 3 });
});

test('a tower that leans step by step comes down, though each tile is on the last', async () => {
  const board = play(stacking, 4, { base: 'wide', tiles: 8 });
  for (let storey = 0; board.turn().kind === 'choose'; storey++) await board.place({ x: storey * 0.45 });
  expect(board.state()).toMatchObject({ phase: 'fallen', height: 4 });
  expect(board.state().tower.length).toBeLessThan(4);
});

test('all 55 tiles stand in one tower if each is centered', async () => {
  const board = play(stacking, 1, { free: true, way: 'edge' });
  await board.choose(...Array(55).fill('drop'));
  expect(board.items()[0].values).toMatchObject({ height: 55, drops: 0 });
});

test.each(['flat', 'end', 'mixed'])('twenty tiles can be stacked on the post: %s', async (way) => {
  const board = play(stacking, 10, { tiles: 20, way });
  await board.finish();
  expect(board.items()[0].values).toMatchObject({ height: 20, drops: 0 });
});

test.each(['flat', 'edge', 'end'])('a free-play tower is recorded, and can be knocked down: %s', async (way) => {
  const board = play(stacking, 1, { free: true, way, tiles: 6 });
  await board.finish();
  expect(board.items()).toMatchObject([{ value: 6, level: null }]);
  expect(Math.max(...board.state().wreck.map(({ y }) => y))).toBeLessThan(board.state().tower.at(-1).y);
});

test.each([2, 5, 10])('pressing at random ends level %i', async (level) => {
  const board = play(stacking, level);
  await board.finish(seededRandom(level).pick);
  expect(board.items()).toHaveLength(1);
});

test.each([
  [[0, 0], 0],
  [[0, 0.5], 1 / 3],
  [[0, 1], 1],
])('flat tiles at %j have a strain of %f', (xs, strain) => {
  const tower = xs.map((x, storey) => pieceFor(tileOf(1, storey), 'flat', storey, x, 0));
  expect(strainOf(tower, { left: -2, right: 2, top: 0 })).toBeCloseTo(strain);
});
