import { describe, expect, test } from 'vitest';
import { arrange } from '../../../src/activities/boards/arrange';
import { nestBoxes, splitFor } from '../../../src/activities/sorting/layout';
import { sorting } from '../../../src/activities/sorting/rules';
import { errorOf, lesson } from '../../../src/activities/sorting/teaching';
import { outcomeOf } from '../../../src/storage/item';
import { pipTotal, tileOf } from '../../../src/tiles/tile';
import { textOf } from '../../words/translators';
import { boardOf, expectEven, expectLaidOut, seeds } from '../play';
import { LIMITS } from '../limits';
import { sitDown } from '../byHand';

describe('sorting', () => {
  test('picking out ends when the last tile of the kind is in the nest, and leaves the others', () => {
    const board = boardOf(sorting, 1, 1);
    const { right } = board.turn();
    expect(board.finish()).toHaveLength(2);
    expect(board.state.sorted.map(({ id }) => id)).toEqual(right);
    expect(board.state.offered.filter(Boolean)).toHaveLength(1);
  });

  test('taking up another tile is no answer, and a missed tile stays in hand', () => {
    const board = boardOf(sorting, 5, 1);
    const [first, , third] = board.state.tiles;
    expect(board.choose(third.id).response).toBeUndefined();
    expect(board.choose(board.wrong()[0]).response).toMatchObject({ right: false, error: 'wrong-color' });
    expect(board.turn().choices).not.toContain(first.id);
    board.onward();
    expect(board.state.sorted).toEqual([third]);
    expect(board.turn().choices).toContain(first.id);
  });

  test('a miss says what the tile has, and records its kind', () => {
    const [green, red] = [2, 3].map((number) => [{ kind: 'color', number }] as const);
    expect(textOf(lesson(tileOf(3, 5), green, red))).toBe('That one has no green. It goes with red.');
    expect(errorOf(tileOf(3, 5), green, red)).toEqual({ error: 'wrong-color', confused: { wanted: 3, picked: 2 } });
    const low = [{ kind: 'total', from: 0, to: 6 }] as const;
    expect(textOf(lesson(tileOf(3, 4), low), 'es')).toBe('Esa suma siete. Busca una con suma de seis o menos.');
    expect([tileOf(3, 4), tileOf(5, 6)].map((tile) => errorOf(tile, low).error)).toEqual(['one-pip-off', 'other']);
  });

  test('when the rule changes, the same tiles come back to be sorted another way', () => {
    const board = boardOf(sorting, 9, 2);
    const before = textOf(board.turn().prompt);
    while (!board.is('wait')) board.onward();
    board.onward();
    expect(board.state.offered).toEqual(board.state.tiles);
    expect(textOf(board.turn().prompt)).toMatch(/^New rule!/);
    expect(textOf(board.turn().prompt)).not.toContain(before);
    expect(board.finish()).toHaveLength(6);
  });

  test('neither the prompt nor a miss names a hidden rule', () => {
    const said = seeds(30).map((seed) => {
      const board = boardOf(sorting, 10, seed);
      return textOf(board.turn().prompt) + textOf(board.choose(board.wrong()[0]).feedback);
    });
    expect(new Set(said).size).toBe(1);
  });

  test('the first three guesses at a hidden rule count nowhere and lower no level; later misses do', () => {
    const play = sitDown(sorting, { level: 10, automatic: true });
    const stumbles = seeds(4).map(() => {
      play.choose(play.wrongChoices()[0]);
      play.chooseRight();
      return play.run().stumbled;
    });
    play.chooseRight();
    expect(stumbles).toEqual([false, false, false, true]);
    expect(play.run().items.map(outcomeOf)).toEqual([...Array(3).fill('not counted'), 'cued', 'independent']);
  });

  test('under a hidden rule of totals, no tile falls between the two nests’ clues', () => {
    const boards = seeds(80).map((seed) => boardOf(sorting, 10, seed).state);
    const byTotal = boards.filter(({ rounds }) => rounds[0][0][0].kind === 'total');
    expect(byTotal.length).toBeGreaterThan(8);
    for (const { clues, tiles } of byTotal) {
      const [, highestLow, lowestHigh] = clues.map(pipTotal).sort((a, b) => a - b);
      expect(tiles.map(pipTotal).filter((total) => total > highestLow && total < lowestHigh)).toEqual([]);
    }
  });

  test.each([
    [5, 'In hand: red and purple'],
    [6, 'In hand: three and five'],
  ])('level %i tells a screen reader the tile in hand, in the terms of its nests', (level, told) => {
    const { state } = boardOf(sorting, level, 1);
    const turn = sorting.turn({ ...state, held: tileOf(3, 5) });
    expect(textOf(turn.status)).toBe(told);
  });

  test('with one tile on the tray, the others come one at a time', () => {
    const board = boardOf(sorting, 8, 1, { tiles: 1 });
    expect(board.state.offered).toHaveLength(1);
    expect(board.finish()).toHaveLength(4);
  });

  test('every rule can be dealt at its most crowded, in every range', () => {
    const { rule: rules, range: ranges, nests: counts } = sorting.dials;
    for (const rule of rules)
      for (const range of ranges)
        for (const nests of counts) {
          const { state, dials } = boardOf(sorting, 1, range, { rule, range, nests, tiles: 12 });
          expect(state.offered).toHaveLength(dials.tiles);
        }
  });

  test('answers are spread evenly over the places and the nests', () => {
    const picks = seeds(400).flatMap((seed) => {
      const { choices, right } = boardOf(sorting, 3, seed).turn();
      return right.map((id) => choices.indexOf(id));
    });
    expectEven(picks, 4);
    for (const level of [5, 6, 8]) {
      const nests = seeds(300).map((seed) => Number(boardOf(sorting, level, seed).turn().right[0].at(-1)));
      expectEven(nests, sorting.levels[level - 1].nests);
    }
  });

  test.each(Object.entries(LIMITS))('every level fits: %s', (_, limits) => {
    for (const level of sorting.levels) {
      const dials = sorting.fit(level, limits);
      const { work, tray } = splitFor(dials, limits);
      expectLaidOut(arrange(dials.tiles, dials, tray, 1), limits, limits.minSide);
      for (const { left, top, width, height } of nestBoxes(dials.nests, work)) {
        expect(Math.min(width, height)).toBeGreaterThanOrEqual(limits.minSide);
        expect([left >= 0, left + width <= limits.width, top + height <= work.height]).toEqual([true, true, true]);
      }
    }
  });
});
