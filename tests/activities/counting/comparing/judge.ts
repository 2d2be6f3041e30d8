import type { ComparingDials } from '../../../../src/activities/counting/comparing/levels';
import type { QuizState } from '../../../../src/activities/errands/quiz/quiz';
import { textOf } from '../../../words/translators';
import { idsWorth, numbersSaid, pipsShown, stillOffered, worth } from '../../errands/reading';

export default function judge(state: QuizState): string[] {
  const words = textOf(state.prompt, 'en');
  const [step] = numbersSaid(state.prompt);
  if (step) return idsWorth(state, pipsShown(state) + (words.includes('more') ? step : -step));
  const cards = stillOffered(state).filter(({ card }) => card);
  const wanted = (/fewe/.test(words) ? Math.min : Math.max)(...cards.map(worth));
  const fitting = cards.filter((card) => worth(card) === wanted);
  return (fitting.length > 1 ? state.answers.filter(({ card }) => !card) : fitting).map(({ id }) => id);
}

const STEPS_OF_THOUGHT = { more: 0, either: 1, 'or-same': 2, one: 4, two: 5, order: 6 };

/** How alike the two nearest amounts are, as a ratio, with the steps that the task takes and 1 for misleading looks. */
export function difficulty({ answers }: QuizState, { task, tricky }: ComparingDials): number {
  const amounts = answers.map(worth).sort((a, b) => a - b);
  const likeness = Math.max(...amounts.slice(1).map((more, at) => amounts[at] / more));
  return likeness + STEPS_OF_THOUGHT[task] + Number(tricky);
}
