import type { Random } from '../../../tiles/random';
import { hasNumber, includesTile, type Tile } from '../../../tiles/tile';

export const DONE = 'done';

export interface SearchDials {
  readonly colored: boolean;
  readonly numerals?: boolean;
  /** Shows how many are left. */
  readonly remaining: boolean;
  /** No feedback, marks or review, so that the search can be checked and checked again. */
  readonly check: boolean;
}

/** A find-all board: a number is called, each tile that has it is an item, and Done ends the search. */
export interface Search<D extends SearchDials = SearchDials> {
  readonly dials: D;
  readonly number: number;
  /** From left to right. */
  readonly tiles: readonly Tile[];
  readonly seed: number;
  readonly found: readonly Tile[];
  /** The wrong tiles that have been picked. */
  readonly strays: readonly Tile[];
  /** Done was pressed too soon once already. */
  readonly reminded: boolean;
  readonly stage: 'search' | 'review' | 'over';
  /** The tiles that were left out, in the order in which the review goes to them. */
  readonly misses: readonly Tile[];
  /** How many of those the review has set out for, and how many it has reached. */
  readonly headedFor: number;
  readonly reached: number;
}

export function freshSearch<D extends SearchDials>(dials: D, number: number, tiles: Tile[], random: Random): Search<D> {
  const unreviewed = { misses: [], headedFor: 0, reached: 0 };
  const seed = random.int(0, 2 ** 30);
  return { dials, number, tiles, seed, found: [], strays: [], reminded: false, stage: 'search', ...unreviewed };
}

export const targetsOf = ({ tiles, number }: Search): Tile[] => tiles.filter((tile) => hasNumber(tile, number));
export const leftOf = (state: Search): Tile[] => targetsOf(state).filter((tile) => !includesTile(state.found, tile));
export const showsCount = ({ remaining, check }: SearchDials): boolean => remaining && !check;

export const isOnePipOff = ({ low, high }: Tile, number: number): boolean =>
  Math.abs(low - number) === 1 || Math.abs(high - number) === 1;

export function lookOfSearch({ colored, numerals }: SearchDials): { colored: boolean; face?: 'numerals' } {
  return { colored, face: numerals ? 'numerals' : undefined };
}

export function supportsOfSearch(dials: SearchDials, anchored = false): string[] {
  return Object.entries({
    'edge-anchor': anchored,
    'count-left': showsCount(dials),
    'pip-colors': dials.colored,
    numerals: dials.numerals,
  }).flatMap(([support, given]) => (given ? [support] : []));
}
