import { ERROR_KINDS, isScored, type ErrorKind, type Item } from '../../storage/item';
import { groupedBy } from './statistics';

export interface Errors {
  kinds: { kind: ErrorKind; count: number }[];
  /** Which color was picked for which, as the numbers that carry them. The commonest comes first. */
  confusions: { wanted: number; picked: number; count: number }[];
}

function errorKinds(item: Item): ErrorKind[] {
  const wrong = item.responses.filter((response) => !response.right).map((response) => response.error ?? 'other');
  const leftOut = item.spot && item.result === 'missed' && !wrong.includes('left-out');
  return leftOut ? [...wrong, 'left-out'] : wrong;
}

export function errorsOf(items: readonly Item[]): Errors {
  const scored = items.filter(isScored);
  const made = scored.flatMap(errorKinds);
  const confused = scored.flatMap((item) => item.responses.flatMap((response) => response.confused ?? []));

  return {
    kinds: ERROR_KINDS.map((kind) => ({ kind, count: made.filter((one) => one === kind).length })).filter(
      ({ count }) => count > 0,
    ),
    confusions: groupedBy(confused, ({ wanted, picked }) => `${wanted} ${picked}`)
      .map((same) => ({ ...same[0], count: same.length }))
      .sort((a, b) => b.count - a.count),
  };
}
