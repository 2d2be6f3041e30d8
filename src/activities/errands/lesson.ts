import type { ItemResponse } from '../../storage/item';
import { phrase, type Phrase, type PhraseValue } from '../../words/phrase';
import type { Turn } from '../contract';

/** One moment of a lesson: what is said, and which pips are lit meanwhile. The last of them is the one being counted. */
export interface Beat {
  readonly say: Phrase;
  readonly lit: readonly string[];
}

/** A number as a word, with no picture that would give it away. */
export const word = (number: number): PhraseValue => ({ number, bare: true });

export const numberSaid = (number: number): Phrase => phrase('errands.say.count', { number: word(number) });

/** Lights the pips one by one and counts them aloud, going on from `after`. */
export function countAloud(keys: readonly string[], after = 0): Beat[] {
  return keys.map((_, at) => ({ say: numberSaid(after + at + 1), lit: keys.slice(0, at + 1) }));
}

/** A lesson is a list of beats in a board's state. Its first is the turn, and `elapse` drops it. */
export const beatTurn = ({ say }: Beat): Turn => ({ kind: 'wait', prompt: say, brief: true });

/** The record of a wrong number, which tells a grown-up what is mixed up with what. */
export function wrongNumber(wanted: number, picked: number): Omit<ItemResponse, 'choice' | 'ms'> {
  return {
    right: false,
    error: Math.abs(wanted - picked) === 1 ? 'off-by-one' : 'other',
    confused: { wanted, picked },
  };
}
