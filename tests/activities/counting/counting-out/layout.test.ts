import { describe, expect, test } from 'vitest';
import { halfToTouch, halfWithButtons } from '../../../../src/activities/counting/counting-out/layout';
import { countingOut } from '../../../../src/activities/counting/counting-out/rules';
import { TOUCH_PITCH } from '../../../../src/activities/counting/counting-out/scatter';
import { errandLayout } from '../../../../src/activities/errands/layout';
import { LIMITS } from '../../limits';
import { boardOf, seeds } from '../../play';

const FELTS = {
  ...LIMITS,
  largePhone: { ...LIMITS.phone, height: 420, minSide: 72 },
  hugeOnItsSide: { ...LIMITS.hugePhone, width: 480 },
  hugeTablet: { ...LIMITS.landscape, height: 480, minSide: 96 },
};

/** The squares that leave the felt, or lie over an earlier one. */
function misplaced(squares: { x: number; y: number; side: number }[], { width, height }) {
  return squares.filter(({ x, y, side }, at) => {
    const isOver = (other) => Math.max(Math.abs(x - other.x), Math.abs(y - other.y)) < (side + other.side) / 2 - 0.01;
    return Math.min(x, y, width - x, height - y) < side / 2 || squares.slice(0, at).some(isOver);
  });
}

describe.each(Object.entries(FELTS))('%s', (_, limits) => {
  const { task } = errandLayout(limits);

  test('every level keeps its own dials', () => {
    expect(countingOut.levels.map((dials) => countingOut.fit(dials, limits))).toEqual(countingOut.levels);
  });

  test('each of five pips has a full-sized button to itself', () => {
    const half = halfToTouch(task);
    const side = half.side * TOUCH_PITCH;
    expect(side).toBeGreaterThanOrEqual(limits.minSide);
    for (const seed of seeds(60)) {
      const { pips } = boardOf(countingOut, 2, seed).state.shown[0].faces[0];
      const buttons = pips.map(({ x, y }) => ({ x: half.x + x * half.side, y: half.y + y * half.side, side }));
      expect(misplaced(buttons, limits)).toEqual([]);
    }
  });

  test.each([false, true])('three full-sized buttons lie clear of a large tile (both halves: %s)', (both) => {
    const { half, buttons } = halfWithButtons(task, 3, both);
    const halves = half.whole ? [half, { ...half, x: half.x + half.side }] : [half];
    expect(misplaced([...halves, ...buttons], limits)).toEqual([]);
    expect(buttons[0].side).toBeGreaterThanOrEqual(limits.minSide);
    expect(half.side).toBeGreaterThan(150);
  });
});
