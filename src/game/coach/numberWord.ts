import { phrase, type PhraseValue } from '../../words/phrase';

/** A half as players name it: "five", but "blank" and never "zero". */
export function numberWord(number: number): PhraseValue {
  return number === 0 ? phrase('common.say.blank') : { number };
}
