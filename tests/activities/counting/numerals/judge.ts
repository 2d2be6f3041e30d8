import type { ChooseTurn } from '../../../../src/activities/contract';
import type { Card } from '../../../../src/activities/errands/faces';
import type { QuizState } from '../../../../src/activities/errands/quiz/quiz';
import { textOf } from '../../../words/translators';

const WORDS = 'zero one two three four five six seven eight nine'.split(' ');

/** What a card shows: its numeral, or else its pips. */
export const seen = ({ faces: [face] }: Card): number => face.numeral ?? face.pips.length;

export default function judge({ shown, answers }: QuizState, { prompt }: ChooseTurn): string[] {
  const wanted = shown[0] ? seen(shown[0]) : WORDS.indexOf(/number (\w+)\.$/.exec(textOf(prompt, 'en'))[1]);
  return answers.filter(({ card }) => seen(card) === wanted).map(({ id }) => id);
}

/** How many numerals must be known, with a step for each kind of task and for each choice. */
export function difficulty({ shown: [model], answers }: QuizState, { range }): number {
  const [read, offered] = [model, answers[0].card].map((card) => card?.faces[0].numeral !== undefined);
  return range + answers.length + (!model ? 1 : read && offered ? 0 : read ? 2 : 3);
}
