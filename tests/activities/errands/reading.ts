import type { Card } from '../../../src/activities/errands/faces';
import type { Answer, QuizState } from '../../../src/activities/errands/quiz/quiz';
import type { Phrase } from '../../../src/words/phrase';
import en from '../../../src/assets/locales/en';
import { textOf } from '../../words/translators';

// What a person can see and hear of a quiz, for judges that must not use its own answer.

const NUMBER_WORDS: string[] = Object.values(en.common.say.number);

export const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);
export const halvesOf = ({ faces }: Card): number[] => faces.filter(({ gap }) => !gap).map(({ pips }) => pips.length);
export const pipsShown = ({ shown }: QuizState): number => sum(shown.flatMap(halvesOf));

export function numbersSaid(said: Phrase): number[] {
  const words = textOf(said, 'en').toLowerCase().match(/\w+/g);
  return words.map((word) => (/\d/.test(word) ? Number(word) : NUMBER_WORDS.indexOf(word))).filter((one) => one >= 0);
}

/** The pips on an answer's card, or the number that is said for it. */
export const worth = ({ card, number }: Answer): number => (card ? sum(halvesOf(card)) : number);

export const stillOffered = ({ answers, taken }: QuizState): Answer[] =>
  answers.filter(({ id }) => !taken.includes(id));

export const idsWorth = (state: QuizState, wanted: number): string[] =>
  stillOffered(state).flatMap((answer) => (worth(answer) === wanted ? answer.id : []));
