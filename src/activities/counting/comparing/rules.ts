import type { Activity } from '../../contract';
import type { QuizShape } from '../../errands/quiz/layout';
import { quizRules, type QuizState } from '../../errands/quiz/quiz';
import { DIALS, LEVELS, type ComparingDials } from './levels';
import { askMore, teachMore } from './more';
import { askOrder, teachOrder } from './order';
import { askStep, teachStep } from './step';

const ASKS = { more: askMore, either: askMore, 'or-same': askMore, one: askStep, two: askStep, order: askOrder };

function shape({ task, choices }: ComparingDials): QuizShape {
  if (task === 'order') return { shown: choices, shownWidth: 1, answerWidth: 1, inRow: true, onlySlots: true };
  return { shown: ASKS[task] === askStep ? 1 : 0, shownWidth: 2, answerWidth: 1 };
}

export const comparing: Activity<ComparingDials, QuizState> = {
  id: 'counting:comparing',
  skills: ['counting-to-nine'],
  dials: DIALS,
  levels: LEVELS,
  tests: () => ['form'],
  ...quizRules<ComparingDials>({
    shape,
    ask: (dials, ...rest) => ASKS[dials.task](dials, ...rest),
    teach: (quiz, picked) => (quiz.several ? teachOrder : quiz.shown.length > 0 ? teachStep : teachMore)(quiz, picked),
  }),
};
