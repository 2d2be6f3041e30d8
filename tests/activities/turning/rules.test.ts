import { expect, test } from 'vitest';
import { predictionPlaces } from '../../../src/activities/turning/layout';
import { turning } from '../../../src/activities/turning/rules';
import { play } from '../physics/playing';
import { LIMITS } from '../limits';

const SEEDS = Array.from({ length: 300 }, (_, seed) => seed);

test('at level 1, the one button finishes the tile', async () => {
  const board = play(turning, 1);
  expect(board.turn().choices).toEqual(['right']);
  await board.choose('right');
  expect(board.items()).toMatchObject([{ result: 'measured', measure: 'angle-error', value: 0 }]);
});

test('the error is that of the first setting down, however many whole turns were made', async () => {
  const board = play(turning, 7);
  const { model } = board.state();
  await board.place({ angle: model + 720 - 24 });
  await board.choose('drop');
  expect(board.feedback()).toBe('turning.say.notYet');
  await board.choose('right', 'right', 'right', 'left', 'drop');
  expect(board.items()[0].values).toEqual({ 'angle-error': 24, corrections: 1 });
});

test('snapping waits for the hand to let go, and records the error before it', async () => {
  const board = play(turning, 2);
  const angle = board.state().model + 33;
  await board.place({ angle }, false);
  expect(board.items()).toEqual([]);
  await board.place({ angle });
  expect(board.items()[0].value).toBe(33);
});

test('a tile set down the wrong way round is told so, and shown after three tries', async () => {
  const board = play(turning, 4);
  await board.place({ angle: board.state().model + 180 });
  await board.choose('drop');
  expect(board.feedback()).toBe('turning.say.reversed');
  await board.choose('drop', 'drop');
  expect(board.items()).toMatchObject([{ result: 'measured', value: 180 }]);
});

test.each([2, 4, 8])('at level %i no tile starts within the tolerance', (level) => {
  for (const seed of SEEDS) {
    const { angle, model, dials } = play(turning, level, {}, seed).state();
    expect(Math.abs(angle - model)).toBeGreaterThan(dials.tolerance);
  }
});

test('a prediction’s answer is in each place about as often', () => {
  const places = SEEDS.map((seed) => play(turning, 10, {}, seed).turn()).map((turn) =>
    turn.choices.indexOf(turn.right[0]),
  );
  for (const place of [0, 1, 2]) expect(places.filter((other) => other === place).length).toBeGreaterThan(75);
});

test.each(Object.entries(LIMITS))('predictions fit the %s felt at the least size or more', (_, limits) => {
  const { rotation } = turning.fit(turning.levels[9], limits);
  const [, ...options] = predictionPlaces(rotation === 'half' ? 2 : 3, limits);
  for (const { x, y, side } of options) {
    expect(Math.min(x, limits.width - x)).toBeGreaterThan(side * 1.12);
    expect(Math.min(y, limits.height - y)).toBeGreaterThan(side * (rotation === 'half' ? 0.5 : 1.12));
    expect(side).toBeGreaterThanOrEqual(limits.minSide);
  }
});

test('at any angle, a tile never starts the wrong way round in its outline', () => {
  for (let seed = 0; seed < 100; seed++) {
    const { angle, model } = play(turning, 5, {}, seed).state();
    expect(Math.abs(angle - model)).toBeLessThanOrEqual(135);
  }
});
