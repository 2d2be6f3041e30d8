import { expect } from 'vitest';
import type { Place } from '../../src/activities/boards/arrange';
import type { Activity, ChooseTurn, Dials, BoardLimits } from '../../src/activities/contract';
import { halfExtent, separation } from '../../src/tiles/overlap';
import { seededRandom } from '../../src/tiles/random';
import { LIMITS } from './limits';

export const seeds = (count: number): number[] => Array.from({ length: count }, (_, seed) => seed);

/** One board, played by its rules alone. */
export function boardOf<D extends Dials, State>(
  activity: Activity<D, State>,
  level: number,
  seed: number,
  changes: Partial<D> = {},
  limits: BoardLimits = LIMITS.landscape,
) {
  const dials = activity.fit({ ...activity.levels[level - 1], ...changes }, limits);
  const board = {
    dials,
    state: activity.start(dials, seededRandom(seed), { limits, seats: [] }),
    turn: () => activity.turn(board.state) as ChooseTurn,
    is: (kind: string) => activity.turn(board.state).kind === kind,
    act(action) {
      const step = activity.step(board.state, action, limits);
      board.state = step.state;
      return step;
    },
    choose: (id: string) => board.act({ kind: 'choose', id }),
    wrong() {
      const { choices, right, tools = [] } = board.turn();
      return choices.filter((id) => !right.includes(id) && !tools.includes(id));
    },
    /** Follows the hint, or lets a wait pass. */
    onward: () => (board.turn().right?.length ? board.choose(board.turn().right[0]) : board.act({ kind: 'elapse' })),
    finish() {
      const ended = [];
      while (!board.is('done')) ended.push(...(board.onward().ended ?? []));
      return ended;
    },
  };
  return board;
}

/** Each position is within four standard deviations of an even share. */
export function expectEven(positions: number[], count: number) {
  const share = positions.length / count;
  for (let position = 0; position < count; position++) {
    const times = positions.filter((other) => other === position).length;
    expect(Math.abs(times - share), `position ${position}`).toBeLessThan(4 * Math.sqrt(share * (1 - 1 / count)));
  }
}

/** Tiles of one size lie inside the limits, none over another, and none smaller than `least`. */
export function expectLaidOut(places: Place[], limits: BoardLimits, least: number) {
  const poses = places.map(({ x, y, side, angle }) => ({ x: x / side, y: y / side, angle }));
  const faults = places.filter(({ x, y, side, angle }, at) => {
    const [across, down] = [halfExtent(angle).x * side, halfExtent(angle).y * side];
    const outside = x < across || y < down || x + across > limits.width || y + down > limits.height;
    return outside || side < least || poses.slice(0, at).some((other) => separation(poses[at], other, -0.001));
  });
  expect(faults).toEqual([]);
}
