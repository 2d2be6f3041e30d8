import { outcomeOf, type Item } from '../../../storage/item';
import { LONGEST_SPAN } from '../../../storage/measures';
import type { SpanDials } from './levels';

const RIGHT_TO_GROW = 2;

/** The level sets only the first length. A bound of its own would be reported as the person's span. */
function boundsOf({ length, order, adapts }: SpanDials): { shortest: number; longest: number } {
  if (!adapts) return { shortest: length, longest: length };
  // One tile backwards is the same as one tile forwards.
  return { shortest: Math.min(length, order === 'backward' ? 2 : 1), longest: LONGEST_SPAN };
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
