import type { SeeingDials } from '../../../../src/activities/counting/seeing-how-many/levels';
import type { QuizState } from '../../../../src/activities/errands/quiz/quiz';
import { halvesOf, idsWorth, numbersSaid, pipsShown } from '../../errands/reading';

export default function judge(state: QuizState): string[] {
  if (!state.answers[0].say) return idsWorth(state, pipsShown(state));
  const seen = halvesOf(state.shown[0]).sort().join();
  return state.answers.filter(({ say }) => numbersSaid(say).sort().join() === seen).map(({ id }) => id);
}

/** The pips to take in, with 1 more for another arrangement, 1 for adding, and up to 3 for a short look. */
export function difficulty(state: QuizState, { task, glance }: SeeingDials): number {
  return pipsShown(state) + Number(task !== 'twin') + Number(task === 'total') + (glance && 3000 / glance);
}
