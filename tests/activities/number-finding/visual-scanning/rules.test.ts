import { expect, test } from 'vitest';
import { searchField } from '../../../../src/activities/boards/search/layout';
import { placesOf, sideOfAnchor } from '../../../../src/activities/number-finding/visual-scanning/layout';
import { LEVELS } from '../../../../src/activities/number-finding/visual-scanning/levels';
import { visualScanning } from '../../../../src/activities/number-finding/visual-scanning/rules';
import { advance } from '../../../../src/activities/run/advance';
import { outcomeOf } from '../../../../src/storage/item';
import { sitDown } from '../../byHand';
import { LIMITS } from '../../limits';
import { boardOf, expectLaidOut, seeds } from '../../play';

const at = (ms: number) => ({ ms, time: '2026-03-02T10:00:00.000-08:00', input: 'touch' }) as const;

test('no tile can be picked before the anchor, and reaching for one gets a reminder but no record', () => {
  const play = sitDown(visualScanning, { level: 4 });
  play.choose(play.state().tiles[0].id);
  play.choose('bed');
  expect(play.feedback()).toBe('The red post comes first. Look at the very edge.');
  expect([play.turn().choices, play.run().items, play.run().open.responses]).toEqual([['anchor'], [], []]);
});

test('the first find is timed from the anchor, and records it as a support', () => {
  const play = sitDown(visualScanning, { level: 5 });
  const anchored = advance(play.run(), { kind: 'choose', id: 'anchor', at: at(9000) });
  const [id] = visualScanning.turn(anchored.board.state).right;
  const [item] = advance(anchored, { kind: 'choose', id, at: at(11_000) }).items;
  expect([outcomeOf(item), item.responses[0].ms, item.supports]).toEqual(['independent', 2000, ['edge-anchor']]);
});

test('a hint that was needed to find the anchor is a cue on the first find', () => {
  const play = sitDown(visualScanning, { level: 5 });
  play.send({ kind: 'hint' });
  play.chooseRight();
  play.chooseRight();
  expect(play.run().items.map(outcomeOf)).toEqual(['cued']);
});

test('tiles that were never turned up are not missed', () => {
  expect(advance(sitDown(visualScanning, { level: 5 }).run(), { kind: 'stop', at: at(60_000) }).items).toEqual([]);
});

test('with the anchor faded out, the search begins at once and has no support', () => {
  const play = sitDown(visualScanning, { level: 9 });
  play.chooseRight();
  expect(play.run().items[0].supports).toEqual([]);
});

test('an anchor on the right keeps the level, on Harder too', () => {
  const play = sitDown(visualScanning, { level: 4, changes: { anchorSide: 'right' } });
  play.send({ kind: 'harder' });
  play.chooseRight();
  play.chooseRight();
  expect(play.run().items[0]).toMatchObject({ level: 5, dials: { anchorSide: 'right' } });
});

test.each([
  ['center', 'left'],
  ['left', 'right'],
] as const)(
  'with the controls at the %s, the record has the anchor on the %s, and keeps its level',
  (side, anchorSide) => {
    const play = sitDown(visualScanning, { level: 4 });
    play.send({ kind: 'fit', limits: { ...LIMITS.landscape, side } });
    play.send({ kind: 'harder' });
    play.chooseRight();
    play.chooseRight();
    expect(play.run().items[0]).toMatchObject({ level: 5, dials: { anchorSide } });
    expect(play.run().items[0].fitted).toBeUndefined();
  },
);

test('unless the dial names a side, the anchor is across from the side that the client sees', () => {
  const sides = (['center', 'right', 'left'] as const).map((side) => sideOfAnchor(LEVELS[0], side));
  expect(sides).toEqual(['left', 'left', 'right']);
  expect(sideOfAnchor({ ...LEVELS[0], anchorSide: 'left' }, 'left')).toBe('left');
});

test.each(Object.entries(LIMITS))('tiles keep their size, apart and clear of Done, on the %s felt', (_, limits) => {
  for (const level of LEVELS.keys())
    for (const seed of seeds(3)) {
      const { state, dials } = boardOf(visualScanning, level + 1, seed, {}, limits);
      expect(state.tiles).toHaveLength(dials.tiles);
      expectLaidOut([...placesOf(state, limits)], searchField(limits), limits.minSide);
    }
});

test('a phone holds the first seven levels as they are, and 21 tiles of the rest', () => {
  const fitted = LEVELS.map((dials) => visualScanning.fit(dials, LIMITS.phone));
  expect(fitted).toEqual(LEVELS.map((dials) => ({ ...dials, tiles: Math.min(21, dials.tiles) })));
});

test('tiles that are packed lie both ways, apart, and differently on each board', () => {
  const boards = seeds(50).map((seed) =>
    placesOf(boardOf(visualScanning, 7, seed, {}, LIMITS.phone).state, LIMITS.phone),
  );
  for (const places of boards) {
    expectLaidOut([...places], searchField(LIMITS.phone), LIMITS.phone.minSide);
    expect(new Set(places.map(({ angle }) => angle % 180)).size).toBe(2);
  }
  expect(new Set(boards.map((places) => places.map(({ x, y }) => [x, y]).join())).size).toBe(50);
});

test.each(['landscape', 'portrait', 'phone'] as const)('the grid has four columns to cross on the %s felt', (felt) => {
  const places = placesOf(boardOf(visualScanning, 4, 1, {}, LIMITS[felt]).state, LIMITS[felt]);
  expect(new Set(places.map(({ x }) => x)).size).toBe(4);
});
