import { expect, test } from 'vitest';
import { LYING } from '../../../../src/activities/boards/cells';
import { stagingFor as constancyStaging } from '../../../../src/activities/matching-cards/form-constancy/layout';
import { formConstancy } from '../../../../src/activities/matching-cards/form-constancy/rules';
import { errorKind } from '../../../../src/activities/matching-cards/model-and-choices/errorKind';
import {
  notationOf,
  patternOf,
  usualPattern,
} from '../../../../src/activities/matching-cards/model-and-choices/patterns';
import { stagingOf } from '../../../../src/activities/matching-cards/model-and-choices/staging';
import { stagingFor as closureStaging } from '../../../../src/activities/matching-cards/visual-closure/layout';
import { visualClosure } from '../../../../src/activities/matching-cards/visual-closure/rules';
import { LOOKOUT, panelsOf } from '../../../../src/activities/matching-cards/visual-discrimination/layout';
import { visualDiscrimination } from '../../../../src/activities/matching-cards/visual-discrimination/rules';
import { LIMITS } from '../../limits';
import { expectLaidOut } from '../../play';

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

test.each(['landscape', 'portrait', 'phone'] as const)(
  'on the %s felt, choices lie evenly to left and right',
  (felt) => {
    const limits = LIMITS[felt];
    const boards = [
      ...visualClosure.levels.map((dials) => closureStaging(dials, limits)),
      ...formConstancy.levels.map((dials) => constancyStaging(dials, limits)),
      ...visualDiscrimination.levels.map(({ task, tiles }) =>
        task === 'spot' ? panelsOf(tiles, limits)[1] : stagingOf(tiles, LYING, LOOKOUT, limits),
      ),
    ];
    for (const { places } of boards) {
      expect(places.reduce((sum, { x }) => sum + x, 0) / places.length).toBeCloseTo(limits.width / 2);
      expectLaidOut([...places], limits, limits.minSide);
    }
  },
);
