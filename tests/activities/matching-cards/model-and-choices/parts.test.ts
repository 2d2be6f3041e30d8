import { expect, test } from 'vitest';
import { formConstancy } from '../../../../src/activities/matching-cards/form-constancy/rules';
import { errorKind } from '../../../../src/activities/matching-cards/model-and-choices/errorKind';
import {
  notationOf,
  patternOf,
  usualPattern,
} from '../../../../src/activities/matching-cards/model-and-choices/patterns';
import { visualClosure } from '../../../../src/activities/matching-cards/visual-closure/rules';
import { visualDiscrimination } from '../../../../src/activities/matching-cards/visual-discrimination/rules';
import { LIMITS } from '../../limits';

const [TWO, THREE, FIVE, SIX] = [2, 3, 5, 6].map(usualPattern);
const CORNER = patternOf([0, 1, 3]);

test('a face is recorded by its cells', () => {
  expect(notationOf([THREE, FIVE])).toBe('357|13579');
  expect(notationOf([usualPattern(0), SIX])).toBe('0|123789');
});

test.each([
  ['one-half-right', [THREE, FIVE], [THREE, TWO]],
  ['one-half-right', [TWO, THREE], [THREE, SIX]],
  ['one-half-right', [THREE, FIVE], [CORNER, FIVE]],
  ['one-pip-off', [THREE, FIVE], [TWO, FIVE]],
  ['pip-out-of-place', [THREE, FIVE], [patternOf([2, 5, 6]), FIVE]],
  ['mirrored', [THREE, FIVE], [patternOf([0, 4, 8]), FIVE]],
  ['mirrored', [CORNER, TWO], [patternOf([3, 6, 7]), patternOf([0, 8])]],
  ['wrong-way-round', [CORNER, FIVE], [patternOf([5, 7, 8]), FIVE]],
  ['other', [THREE, FIVE], [TWO, SIX]],
] as const)('%s: %j taken for %j', (kind, wanted, picked) => {
  expect(errorKind(wanted, picked)).toBe(kind);
});

test.each([visualDiscrimination, visualClosure, formConstancy])('$id is played unchanged on a phone', (ladder) => {
  for (const limits of [LIMITS.phone, LIMITS.portrait])
    expect(ladder.levels.map((dials) => ladder.fit(dials, limits))).toEqual(ladder.levels);
});
