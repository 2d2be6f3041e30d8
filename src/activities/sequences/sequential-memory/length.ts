import { outcomeOf, type Item } from '../../../storage/item';
import type { SpanDials } from './levels';

const RIGHT_TO_GROW = 2;

/** From one under the level's own length, up to one short of all the tiles or else one over that length. */
export function boundsOf({ length, tiles, adapts }: SpanDials): { shortest: number; longest: number } {
  if (!adapts) return { shortest: length, longest: length };
  return { shortest: Math.max(1, length - 1), longest: Math.max(length + 1, tiles - 1) };
}

/**
 * One longer after two independent answers in a row, and one shorter after a miss. A right answer with a cue keeps the
 * length and starts the count again. It is worked out from the record, so a pause or a reload loses nothing.
 */
export function nextLength(dials: SpanDials, played: readonly Item[]): number {
  const { shortest, longest } = boundsOf(dials);
  let [length, inARow] = [dials.length, 0];
  for (const outcome of played.map(outcomeOf).filter((outcome) => outcome !== 'not counted')) {
    inARow = outcome === 'independent' ? inARow + 1 : 0;
    if (outcome === 'missed') length = Math.max(shortest, length - 1);
    if (inARow === RIGHT_TO_GROW) [length, inARow] = [Math.min(longest, length + 1), 0];
  }
  return length;
}
