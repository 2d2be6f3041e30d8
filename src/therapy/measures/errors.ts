import { ERROR_KINDS, isScored, type ErrorKind, type Item } from '../../storage/item';
import { tallyItems, type Tally } from '../../storage/tally';
import { groupedBy, sum } from './statistics';

export interface Errors {
  kinds: { kind: ErrorKind; count: number }[];
  /** Which color was picked for which, as the numbers that carry them. The commonest comes first. */
  confusions: { wanted: number; picked: number; count: number }[];
}

/** The kinds of error that were made, with how many of each. */
export function talliedErrors(tallies: readonly Tally[]): Errors['kinds'] {
  const counts = ERROR_KINDS.map((kind) => ({ kind, count: sum(tallies.map(({ errors }) => errors?.[kind] ?? 0)) }));
  return counts.filter(({ count }) => count > 0);
}

export function errorsOf(items: readonly Item[]): Errors {
  const scored = items.filter(isScored);
  const confused = scored.flatMap((item) => item.responses.flatMap((response) => response.confused ?? []));

  return {
    kinds: talliedErrors(tallyItems(scored)),
    confusions: groupedBy(confused, ({ wanted, picked }) => `${wanted} ${picked}`)
      .map((same) => ({ ...same[0], count: same.length }))
      .sort((a, b) => b.count - a.count),
  };
}
