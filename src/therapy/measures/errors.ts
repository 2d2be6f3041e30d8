import { countMixUps, type MixUp } from '../../children/grown-ups/mixUps';
import { ERROR_KINDS, isScored, type ErrorKind, type Item } from '../../storage/item';
import { tallyItems, type Tally } from '../../storage/tally';
import { sum } from './statistics';

export interface Errors {
  kinds: { kind: ErrorKind; count: number }[];
  confusions: MixUp[];
}

/** The kinds of error that were made, with how many of each. */
export function talliedErrors(tallies: readonly Tally[]): Errors['kinds'] {
  const counts = ERROR_KINDS.map((kind) => ({ kind, count: sum(tallies.map(({ errors }) => errors?.[kind] ?? 0)) }));
  return counts.filter(({ count }) => count > 0);
}

export function errorsOf(items: readonly Item[]): Errors {
  const scored = items.filter(isScored);
  return {
    kinds: talliedErrors(tallyItems(scored)),
    confusions: countMixUps(scored.flatMap(({ responses }) => responses)),
  };
}
