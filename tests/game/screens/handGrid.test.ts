import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ARROW_GAP, handGrid, sortHand } from '../../../src/game/screens/play/handGrid';
import { tiles } from '../support/position';

test('a hand of 28 shows whole on a tablet', () => {
  const { arrows, side } = handGrid(28, { width: 736, height: 197 }, 48);
  expect(arrows).toBe(0);
  expect(side).toBeGreaterThanOrEqual(40);
});

test('any hand keeps full-size targets inside its room', () => {
  const anyRoom = fc.record({ width: fc.integer({ min: 300, max: 1400 }), height: fc.integer({ min: 100, max: 260 }) });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 50 }), anyRoom, fc.constantFrom(48, 72, 96), (count, room, least) => {
      const { cell, columns, rows, arrows } = handGrid(count, room, least);
      expect(Math.min(cell.width, cell.height)).toBeGreaterThanOrEqual(least);
      expect(columns * cell.width + arrows * (least + ARROW_GAP)).toBeLessThanOrEqual(room.width);
      expect(rows * cell.height).toBeLessThanOrEqual(room.height);
      expect(arrows > 0 || columns * rows >= count).toBe(true);
    }),
  );
});

test.each([
  ['dealt', '4-5 0-6 1-2'],
  ['number', '0-6 4-5 1-2'],
  ['pips', '4-5 0-6 1-2'],
] as const)('sorted by %s', (order, sorted) => {
  expect(sortHand(tiles('4-5 0-6 1-2'), order)).toEqual(tiles(sorted));
});
