import { expect, test } from 'vitest';
import { seeingHowMany } from '../../../../src/activities/counting/seeing-how-many/rules';
import { pipsShown } from '../../errands/reading';
import { boardOf, seeds } from '../../play';

const statesAt = (level: number) => seeds(200).map((seed) => boardOf(seeingHowMany, level, seed).state);

test.each([
  [2, [1, 2, 3]],
  [4, [4, 5]],
  [6, [4, 5]],
  [7, [6, 7, 8, 9]],
])('level %i asks about %j', (level, numbers) => {
  expect(new Set(statesAt(level).map(pipsShown))).toEqual(new Set(numbers));
});

test.each([2, 4, 6])('at level %i the right card has neither the model’s arrangement nor its color', (level) => {
  const alike = statesAt(level).filter(({ shown, answers, right }) => {
    const model = shown[0].faces[0].pips;
    const pips = answers.find(({ id }) => id === right).card?.faces[0].pips;
    return (
      pips && (pips[0].color === model[0].color || pips.every(({ x, y }, at) => x === model[at].x && y === model[at].y))
    );
  });
  expect(alike).toEqual([]);
});
