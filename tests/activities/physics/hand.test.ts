import { expect, test } from 'vitest';
import { nudged, reversalCounter, snapped } from '../../../src/activities/physics/hand';

test.each([
  ['one sweep', [5, 20, 60, 90], 0],
  ['a tremor', [20, 16, 24, 19, 30, 25, 40], 0],
  ['an overshoot', [30, 60, 45], 1],
  ['there, back and there again', [-30, -60, -40, -20, -35], 2],
])('corrections in %s', (_, positions, corrections) => {
  expect(positions.map(reversalCounter(10)).filter(Boolean)).toHaveLength(corrections);
});

test.each([
  [0.6, -1, 0.4],
  [0.07, -1, 0],
  [0.07, 1, 0.2],
  [0, -1, -0.2],
] as const)('a nudge from %f toward %i stops at %f', (from, heading, to) => {
  expect(nudged(from + 3, heading, 3, 0.2)).toBeCloseTo(to + 3);
});

test.each([
  ['always', 1.5, 0],
  ['near', 0.4, 0],
  ['near', 0.41, 0.41],
  ['never', 0.01, 0.01],
] as const)('snapping %s, within 20%%, takes %f to %f', (snap, from, to) => {
  expect(snapped(from, 0, { snap, tolerance: 20 })).toBe(to);
});
