import { describe, expect, test } from 'vitest';
import { searchField } from '../../../../src/activities/boards/search/layout';
import { groundOf } from '../../../../src/activities/i-spy/figure-ground/ground';
import { placesOf } from '../../../../src/activities/i-spy/figure-ground/layout';
import { LEVELS } from '../../../../src/activities/i-spy/figure-ground/levels';
import { figureGround } from '../../../../src/activities/i-spy/figure-ground/rules';
import { advance } from '../../../../src/activities/run/advance';
import { searchOf } from '../../../../src/therapy/measures/search';
import type { Pose } from '../../../../src/tiles/overlap';
import { pipSpots } from '../../../../src/tiles/pips';
import { sitDown } from '../../byHand';
import { LIMITS } from '../../limits';
import { boardOf, expectLaidOut, seeds } from '../../play';

const PIP = 0.12;

function turned(x: number, y: number, degrees: number) {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

function touches(pip: { x: number; y: number }, tile: Pose): boolean {
  const { x, y } = turned(pip.x - tile.x, pip.y - tile.y, -tile.angle);
  return Math.hypot(Math.max(0, Math.abs(x) - 1), Math.max(0, Math.abs(y) - 0.5)) < PIP;
}

const pipsOf = (half: Pose & { number: number }) =>
  pipSpots(half.number)
    .map(([x, y]) => turned(x, y, half.angle))
    .map(({ x, y }) => ({ x: half.x + x, y: half.y + y }));

describe.each(['landscape', 'phone'] as const)('on the %s felt', (felt) => {
  const limits = LIMITS[felt];
  test.each([4, 6, 7, 9, 10])('the ground of level %i changes no tile, and makes none', (level) => {
    for (const seed of seeds(25)) {
      const { state } = boardOf(figureGround, level, seed, {}, limits);
      const { tiles, pips, halves, bars, outlines } = groundOf(state, placesOf(state, limits), searchField(limits));
      const loose = [...pips, ...halves.flatMap(pipsOf)];
      const isBarred = ({ x, y }: Pose) => [...bars, ...tiles].some((bar) => Math.hypot(bar.x - x, bar.y - y) < 0.4);
      expect(loose.length).toBeGreaterThan(tiles.length);
      expect(loose.filter((pip) => tiles.some((tile) => touches(pip, tile)))).toEqual([]);
      expect(outlines.filter(isBarred)).toEqual([]);
      expect(halves.filter(({ number }) => number === state.number)).toEqual([]);
    }
  });
});

test.each(Object.entries(LIMITS))('each tile has a whole button to itself on the %s felt', (_, limits) => {
  for (const level of LEVELS.keys())
    for (const seed of seeds(5)) {
      const { state, dials } = boardOf(figureGround, level + 1, seed, {}, limits);
      expect(state.tiles).toHaveLength(dials.tiles);
      expectLaidOut([...placesOf(state, limits)], searchField(limits), limits.minSide);
    }
});

test('the thickest tangle stays calm: few loose pips, and at most two outlines through a tile', () => {
  const field = searchField(LIMITS.landscape);
  for (const seed of seeds(25)) {
    const { state } = boardOf(figureGround, 10, seed);
    const { side, tiles, pips, halves, outlines } = groundOf(state, placesOf(state, LIMITS.landscape), field);
    const through = tiles.map(
      (tile) => outlines.filter(({ x, y }) => Math.hypot(x - tile.x, y - tile.y) < 1.25).length,
    );
    expect(((pips.length + halves.flatMap(pipsOf).length) * side ** 2) / (field.width * field.height)).toBeLessThan(3);
    expect(Math.max(...through)).toBeLessThanOrEqual(2);
  }
});

test('a phone holds every level as it is', () => {
  for (const dials of LEVELS) expect(figureGround.fit(dials, LIMITS.phone)).toEqual(dials);
});

test('a client who neglects the left is reported as missing it, with as many targets there as on the right', () => {
  const items = seeds(100).flatMap((seed) => {
    const play = sitDown(figureGround, { level: 8, seed, runId: `run-${seed}` });
    for (const { spot, answers } of figureGround.unfound!(play.state(), LIMITS.landscape))
      if (spot!.x > 0.5) play.choose(answers![0]);
    play.choose('done');
    return play.run().items;
  });
  const { left, right } = searchOf(items)!.sides;
  expect([left.independent, right.missed]).toEqual([0, 0]);
  expect(left.missed / (left.missed + right.independent)).toBeCloseTo(0.5, 1);
});

test.each([
  ['touch', false],
  ['keyboard', true],
  ['one-switch', true],
  ['dwell', true],
])('by %s, the frame round a tile is recorded as a support: %s', (input, supported) => {
  const play = sitDown(figureGround, { level: 7 });
  const at = { ms: 0, time: '2026-03-02T10:00:00.000-08:00', input };
  const { items } = advance(play.run(), { kind: 'choose', id: play.turn().right[0], at });
  expect(items[0].supports.includes('highlight')).toBe(supported);
});
