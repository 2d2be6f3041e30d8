import { describe, expect, test } from 'vitest';
import { arrange } from '../../../src/activities/boards/arrange';
import { inCells, roomiestCell, sideInCells } from '../../../src/activities/boards/cells';
import { CARD, CARD_CELL, cardPlaces, layingOf, splitFor } from '../../../src/activities/matching-cards/layout';
import { matchingCards } from '../../../src/activities/matching-cards/rules';
import { pipSpots } from '../../../src/tiles/pips';
import { textOf } from '../../words/translators';
import { boardOf, expectEven, expectLaidOut, seeds } from '../play';
import { LIMITS } from '../limits';

describe('cards, one at a time', () => {
  test('each card is one item, and the next is dealt after it', () => {
    const board = boardOf(matchingCards, 1, 1);
    const { asked } = board.turn();
    expect(board.onward().ended).toEqual([{ result: 'right' }]);
    board.onward();
    expect(board.turn().asked).not.toBe(asked);
    expect(board.finish()).toHaveLength(2);
  });

  test('wrong tiles are as alike as the dial says, and a miss records how', () => {
    const errors = (level: number, seed: number) => {
      const board = boardOf(matchingCards, level, seed);
      return board.wrong().map((id) => board.choose(id).response.error);
    };
    for (const seed of seeds(30)) {
      expect(errors(2, seed)).toEqual(['other', 'other', 'other']);
      expect(errors(4, seed)).not.toContain('other');
      expect(errors(5, seed)).toContain('one-pip-off');
    }
  });

  test('a covered card can be only one tile', () => {
    for (const shown of [(y: number) => y <= 0.1, (y: number) => y >= -0.1]) {
      const glimpses = seeds(10).map((number) => JSON.stringify(pipSpots(number).filter(([, y]) => shown(y))));
      expect(new Set(glimpses).size).toBe(10);
    }
  });

  test('a card to remember is shown for as long as the dial says', () => {
    const board = boardOf(matchingCards, 8, 1);
    board.onward();
    expect(board.turn()).toMatchObject({ kind: 'wait', ms: 3000, glance: true });
  });

  test.each([1, 4])('the answer is spread evenly over the places at level %i', (level) => {
    const turns = seeds(300).map((seed) => boardOf(matchingCards, level, seed).turn());
    expectEven(
      turns.map(({ choices, right }) => choices.indexOf(right[0])),
      turns[0].choices.length,
    );
  });
});

describe('face-down pairs', () => {
  function afterOneGuess() {
    const board = boardOf(matchingCards, 9, 1);
    board.choose('card-0');
    const [guess, unseen] = board.turn().tools!;
    const step = board.choose(guess);
    board.onward();
    return { board, guess, unseen, step };
  }

  test('a guess among pieces never seen is no miss', () => {
    expect(afterOneGuess().step.response).toBeUndefined();
  });

  test('trying again a tile that was seen to be wrong is a miss', () => {
    const { board, guess } = afterOneGuess();
    board.choose('card-0');
    const miss = board.choose(guess);
    expect(miss.response?.right).toBe(false);
    expect(textOf(miss.feedback)).toMatch(/^That one is .+ Remember where it is\.$/);
  });

  test('passing over a partner that was seen is a miss', () => {
    const { board, guess, unseen } = afterOneGuess();
    const { pieces } = board.state;
    board.choose(pieces.find(({ tile }) => tile === pieces.find(({ id }) => id === guess).tile).id);
    expect(board.choose(unseen).response?.right).toBe(false);
  });

  test('where a card lies tells nothing of where its tile is', () => {
    const places = seeds(300).map((seed) => {
      const board = boardOf(matchingCards, 9, seed);
      board.choose('card-0');
      return Number(board.turn().right[0].at(-1));
    });
    expectEven(places, 4);
  });
});

test.each(Object.entries(LIMITS))('every level of matching cards fits, and leaves a choice: %s', (_, limits) => {
  for (const level of matchingCards.levels) {
    const dials = matchingCards.fit(level, limits);
    const { work, tray } = splitFor(dials, limits);
    expect(dials.mode).toBe(level.mode);
    if (dials.mode === 'pairs') {
      expect(sideInCells(dials.pairs, CARD_CELL, work)).toBeGreaterThanOrEqual(limits.minSide);
      expectLaidOut(inCells(dials.pairs, roomiestCell(dials.pairs, tray), tray), limits, limits.minSide);
    } else {
      expect(dials.tiles).toBeGreaterThan(1);
      for (const seed of seeds(10))
        expectLaidOut(arrange(dials.tiles, layingOf(dials), tray, seed), limits, limits.minSide);
    }
  }
});

test('the card is readable beside the therapist’s strip on a phone in huge print', () => {
  const limits = { ...LIMITS.hugePhone, width: 346, height: 306 };
  for (const level of matchingCards.levels) {
    const dials = matchingCards.fit(level, limits);
    const { work, tray } = splitFor(dials, limits);
    expect(cardPlaces(work).card.side * CARD.print).toBeGreaterThanOrEqual(48);
    expectLaidOut(arrange(dials.tiles, layingOf(dials), tray, 1), limits, limits.minSide);
  }
});
