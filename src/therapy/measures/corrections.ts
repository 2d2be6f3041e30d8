import { outcomeOf, type Item, type Outcome } from '../../storage/item';
import { isMeasured } from './offered';

export const CORRECTABLE = ['independent', 'cued', 'missed'] as const;
export type Correctable = (typeof CORRECTABLE)[number];

/** How an item ended, whether or not it is in any figure. */
export function outcomeIfCounted(item: Item): Outcome {
  return outcomeOf({ ...item, counted: true, finding: undefined, guess: undefined, unasked: undefined });
}

/**
 * Whether an item can be corrected to this outcome. Unfinished work can be given one, but a trial or a turn
 * of the game is never right or wrong, and an answer that was shown first is never independent.
 */
export function canBecome(item: Item, outcome: Correctable): boolean {
  return !isMeasured(item) && !(outcome === 'independent' && item.errorless);
}

/** The item with the least change that gives it this outcome. */
export function withOutcome<Corrected extends Item>(item: Corrected, outcome: Correctable): Corrected {
  if (!canBecome(item, outcome)) return item;
  const scored = { ...item, guess: undefined, unasked: undefined };
  if (outcome === 'missed') return { ...scored, result: 'missed', markedCued: undefined };
  const right = { ...scored, result: 'right', incomplete: undefined } as const;
  if (outcome === 'independent') {
    const responses = item.responses.filter((response) => response.right || response.stray);
    return { ...right, responses, markedCued: undefined, cues: { app: 0, verbal: 0, visual: 0, physical: 0 } };
  }
  const helped = outcomeIfCounted(right) === 'cued';
  return helped ? right : { ...right, markedCued: true };
}
