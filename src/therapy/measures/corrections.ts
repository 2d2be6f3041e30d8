import { isOwn, outcomeOf, type Item, type ItemResponse, type Outcome } from '../../storage/item';
import { isMeasured } from './offered';

export const CORRECTABLE = ['independent', 'cued', 'missed'] as const;
export type Correctable = (typeof CORRECTABLE)[number];

/** How an item ended, whether or not it is in any figure. */
export function outcomeIfCounted(item: Item): Outcome {
  return outcomeOf({ ...item, counted: true, finding: undefined, guess: undefined, unasked: undefined });
}

/**
 * Whether an item can be corrected to this outcome. Unfinished work can be given one, but a trial or a turn
 * of the game is never right or wrong, and an answer that was shown first is never independent. Cues that waited
 * for a try on her own goal were no try, so they cannot be scored.
 */
export function canBecome(item: Item, outcome: Correctable): boolean {
  const isWaitingCues = isOwn(item) && item.result === 'unfinished';
  return !isMeasured(item) && !isWaitingCues && !(outcome === 'independent' && item.errorless);
}

/** A timed try whose clock nobody stopped, as it would be with the time at which its step ended. */
export function withClockKept<Corrected extends Item>(item: Corrected): Corrected | undefined {
  if (item.measure !== 'own-time' || item.result !== 'unfinished' || item.durationMs === 0) return undefined;
  return { ...item, result: 'measured', value: Math.round(item.durationMs / 100) / 10 };
}

/** The answer takes the first try's time, or the response time would grow by all the feedback in between. */
function withoutWrongTries({ responses, answers }: Item): ItemResponse[] {
  const [first] = responses;
  if (!first) return [];
  const [answer = { choice: answers[0] ?? first.choice, right: true }, ...later] = responses.filter(
    (response) => response.right || response.stray,
  );
  return [{ ...answer, ms: first.ms, late: first.late }, ...later];
}

/** The item with the least change that gives it this outcome. */
export function withOutcome<Corrected extends Item>(item: Corrected, outcome: Correctable): Corrected {
  if (!canBecome(item, outcome)) return item;
  const scored = { ...item, guess: undefined, unasked: undefined };
  if (outcome === 'missed') return { ...scored, result: 'missed', markedCued: undefined };
  const right = { ...scored, result: 'right', incomplete: undefined } as const;
  if (outcome === 'independent') {
    const cues = { app: 0, verbal: 0, visual: 0, physical: 0 };
    return { ...right, responses: withoutWrongTries(item), markedCued: undefined, cues };
  }
  const helped = outcomeIfCounted(right) === 'cued';
  return helped ? right : { ...right, markedCued: true };
}
