import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layoutsOf } from '../../../../src/game/layout/tables';
import { presetRules } from '../../../../src/game/rules/houseRules';
import { aim, isInFrame, toScreen, type Camera } from '../../../../src/game/screens/table/camera';
import { CARD_GAP, cardGrid, shareFelt } from '../../../../src/game/screens/table/cards';
import { hitAreas } from '../../../../src/game/screens/table/hit-areas';
import { ghostsOf } from '../../../../src/game/screens/table/places';
import { randomRound } from '../../support/arbitrary';

const FELTS = [
  { width: 1050, height: 460 },
  { width: 750, height: 800 },
  { width: 345, height: 300 },
];

const finished = (seed: number) => randomRound({ rules: presetRules('tin', 4), players: 4, seed }).at(-1)!;

test.each(FELTS)('at $width × $height the camera shows every piece, and seldom moves', (felt) => {
  let [moves, refits] = [0, 0];
  for (let seed = 0; seed < 10; seed++) {
    let camera: Camera | undefined;
    for (const { pieces } of layoutsOf(finished(seed))) {
      const next = aim(pieces, felt, camera);
      expect(pieces.every((piece) => isInFrame(toScreen(piece, next), felt, piece.tile ? next.scale / 2 : 0))).toBe(
        true,
      );
      moves++;
      if (next !== camera) refits++;
      camera = next;
    }
  }
  expect(refits / moves).toBeLessThan(0.25);
});

test('the camera comes to rest on a felt of any size, even one squeezed to less than nothing', () => {
  const { pieces } = layoutsOf(finished(1)).at(-1)!;
  const length = fc.integer({ min: -120, max: 300 });
  fc.assert(
    fc.property(fc.record({ width: length, height: length }), (felt) => {
      const camera = aim(pieces, felt);
      expect(aim(pieces, felt, camera)).toBe(camera);
    }),
  );
});

test('on an upright felt the camera turns a quarter', () => {
  const { pieces } = layoutsOf(finished(1)).at(-1)!;
  expect([aim(pieces, { width: 1100, height: 500 }).turn, aim(pieces, { width: 700, height: 900 }).turn]).toEqual([
    0, 90,
  ]);
});

test.each(FELTS)('at $width × $height every open number has a hit area of full size that no other covers', (felt) => {
  for (let seed = 0; seed < 10; seed++) {
    const round = finished(seed);
    const layout = layoutsOf(round).at(-1)!;
    const open = round.table.places;
    const areas = hitAreas(ghostsOf(layout, { view: round, open }), aim(layout.pieces, felt), 48);
    expect(new Set(areas.map(({ ghost }) => ghost.piece.needs))).toEqual(new Set(open.map(({ number }) => number)));
    for (const a of areas) {
      expect(a.side).toBeGreaterThanOrEqual(48);
      expect(isInFrame(a, felt, a.side / 2 - 1e-6)).toBe(true);
      expect(areas.filter((b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) < a.side - 1e-6)).toEqual([a]);
    }
  }
});

test('cards are never under the target size, and never leave their part of the felt', () => {
  const felts = fc.record({ width: fc.integer({ min: 320, max: 1200 }), height: fc.integer({ min: 110, max: 900 }) });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 13 }), felts, fc.constantFrom(48, 72, 96), (count, felt, least) => {
      const { cards, map } = shareFelt(count, felt, least);
      const { columns, side, cells } = cardGrid(count, cards, least);
      expect(Math.min(side, map.width, map.height)).toBeGreaterThanOrEqual(least);
      expect(columns * (side + CARD_GAP) - CARD_GAP).toBeLessThanOrEqual(cards.width);
      expect(Math.ceil(cells / columns) * (side + CARD_GAP) - CARD_GAP).toBeLessThanOrEqual(cards.height);
    }),
    { numRuns: 1000 },
  );
});
