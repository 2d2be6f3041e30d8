import { seededRandom } from '../../tiles/random';
import { pipTotal, type Tile } from '../../tiles/tile';
import { tileScore, type Scoring } from '../rules/score';
import type { CountingHelp } from './supports';

/** A few things to touch, shown together: whole tiles, or the pips of one half. */
export type CountingPage =
  | { readonly kind: 'tiles'; readonly tiles: readonly Tile[]; readonly values: readonly number[] }
  | { readonly kind: 'pips'; readonly tile: Tile; readonly half: 'low' | 'high'; readonly values: readonly number[] };

/** Everything that is touched on the way to a hand's score. The values add up to it. */
export function countingPages(hand: readonly Tile[], rules: Scoring, help: CountingHelp): CountingPage[] {
  const whole = (tiles: readonly Tile[]): CountingPage => ({
    kind: 'tiles',
    tiles,
    values: tiles.map((tile) => tileScore(tile, rules)),
  });
  if (help === 'alone') return [];
  if (help === 'total' || rules.scoring === 'tiles') return [whole(hand)];
  return hand.flatMap((tile): CountingPage[] =>
    pipTotal(tile) === 0
      ? [whole([tile])]
      : (['low', 'high'] as const)
          .filter((half) => tile[half] > 0)
          .map((half) => ({ kind: 'pips', tile, half, values: Array(tile[half]).fill(1) })),
  );
}

/** Three numbers in a row, with the sum as likely to be any of them as the smallest sums allow. */
export function sumChoices(sum: number, seed: number): number[] {
  const first = Math.max(0, sum - seededRandom(seed, sum).int(0, 2));
  return [first, first + 1, first + 2];
}

export function moreHelp(help: CountingHelp): CountingHelp {
  return help === 'alone' ? 'total' : 'touch';
}
