import { phrase, type Phrase } from '../../words/phrase';
import type { Line } from '../connection';
import type { Refusal } from '../protocol';
import { useLasting } from './useLasting';

const EXPLAINED = ['tooLong', 'notYourSeat', 'notAllowed'] as const;

/** What to say about a line that has been down for more than a moment, or else about a refused command. */
export function useTrouble(line: Line, refusal: Refusal | undefined): Phrase | undefined {
  const isDown = useLasting(line !== 'open');
  if (isDown) return phrase(`remote.line.${line === 'crowded' ? line : 'lost'}`);
  return refusal && phrase(`remote.refused.${EXPLAINED.find((one) => one === refusal) ?? 'other'}`);
}
