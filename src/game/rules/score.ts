import { pipTotal, type Tile } from '../../tiles/tile';
import type { Rules } from './houseRules';

export type Scoring = Pick<Rules, 'scoring' | 'blankPenalty'>;

/** A tile's pips, or the penalty for 0-0. */
export function pipScore(tile: Tile, rules: Scoring): number {
  return pipTotal(tile) || rules.blankPenalty;
}

export function tileScore(tile: Tile, rules: Scoring): number {
  return rules.scoring === 'tiles' ? 1 : pipScore(tile, rules);
}

export function handScore(hand: readonly Tile[], rules: Scoring): number {
  return hand.reduce((sum, tile) => sum + tileScore(tile, rules), 0);
}

/** Whether the hand pays the penalty for 0-0. */
export function isYolked(hand: readonly Tile[], rules: Scoring): boolean {
  return rules.scoring === 'pips' && rules.blankPenalty > 0 && hand.some((tile) => pipTotal(tile) === 0);
}

/** Each seat's sum over rows of scores, one row a round. */
export function totalScores(rows: readonly (readonly number[])[], seats: number): number[] {
  return Array.from({ length: seats }, (_, seat) => rows.reduce((sum, row) => sum + (row[seat] ?? 0), 0));
}

/** The seats with the lowest total. */
export function lowestSeats(totals: readonly number[]): number[] {
  const lowest = Math.min(...totals);
  return totals.flatMap((total, seat) => (total === lowest ? [seat] : []));
}
