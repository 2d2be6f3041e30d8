import type { Random } from '../../tiles/random';
import { pipTotal, tileOf, tileSet, type Tile } from '../../tiles/tile';
import type { CountingDials } from './levels';

export interface Question {
  readonly tiles: readonly Tile[];
  /** The count asked for; under `more`, the largest; under `missing`, the hidden half. */
  readonly answer: number;
  /** The numerals to choose from, in the order shown. */
  readonly numerals: readonly number[];
}

const between = (low: number, high: number): number[] => Array.from({ length: high - low + 1 }, (_, at) => low + at);

/** Different numbers from `low` to `high`, with the answer as likely to be the least as the middle one or the most. */
function numbersWith(answer: number, low: number, high: number, dials: CountingDials, random: Random): number[] {
  const span = Math.min(high - low + 1, dials.likeness === 'close' ? dials.choices : dials.choices * 3);
  const first = random.int(Math.max(low, answer - span + 1), Math.min(answer, high - span + 1));
  const others = random.shuffle(between(first, first + span - 1).filter((number) => number !== answer));
  return random.shuffle([answer, ...others.slice(0, dials.choices - 1)]);
}

export function ask(dials: CountingDials, random: Random): Question {
  const { task, range } = dials;
  const withNumerals = (tiles: Tile[], answer: number, low: number, high: number): Question => ({
    tiles,
    answer,
    numerals: numbersWith(answer, low, high, dials, random),
  });
  const count = random.int(1, range);
  const twoHalves = tileOf(count, random.int(1, range));

  switch (task) {
    case 'touch':
      return { tiles: [tileOf(0, count)], answer: count, numerals: [] };
    case 'more': {
      const counts = numbersWith(count, 0, range, dials, random);
      return { tiles: counts.map((pips) => tileOf(0, pips)), answer: Math.max(...counts), numerals: [] };
    }
    case 'add':
      return withNumerals([twoHalves], pipTotal(twoHalves), 1, 2 * range);
    case 'missing':
      return withNumerals([twoHalves], count, 1, Math.max(range, dials.choices));
    case 'hand': {
      // House rules differ on what the double blank scores, so it stays out.
      const hand = random.shuffle(tileSet(range).slice(1)).slice(0, dials.hand);
      const total = hand.reduce((sum, tile) => sum + pipTotal(tile), 0);
      return withNumerals(hand, total, 1, total + 20);
    }
    default:
      return withNumerals([tileOf(0, count)], count, 1, Math.max(range, dials.choices));
  }
}
