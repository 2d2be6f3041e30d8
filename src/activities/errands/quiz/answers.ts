import type { Random } from '../../../tiles/random';
import { phrase, type Phrase, type WordKey } from '../../../words/phrase';
import { henName, type Errand } from '../errand';
import { halfCard, type Face } from '../faces';
import type { Answer, Quiz } from './quiz';

export const idOf = (number: number): string => `number-${number}`;

/** A number that a hen says. */
export const saidAnswer = (number: number): Answer => ({ id: idOf(number), number });

export function halfAnswer(face: Face, id = idOf(face.pips.length)): Answer {
  return { id, number: face.pips.length, card: halfCard(id, face) };
}

/** The words that open a question, and the thing that they need. With no words, the errand gives its own reason. */
export type Story = readonly [reason?: WordKey, thing?: Errand['thing']];

/** Each story may name the `{{hen}}`, and use any of the `values`. */
export function tell(
  stories: readonly Story[],
  { hen }: Errand,
  random: Random,
  values?: Phrase['values'],
): Pick<Quiz, 'reason' | 'thing'> {
  const [key, thing] = random.pick(stories);
  return { ...(key && { reason: phrase(key, { ...values, hen: henName(hen) }) }), ...(thing && { thing }) };
}
