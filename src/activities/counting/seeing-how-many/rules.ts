import type { Activity } from '../../contract';
import { WORD_WIDTH } from '../../errands/quiz/layout';
import { quizRules, type QuizState } from '../../errands/quiz/quiz';
import { askGroups, teachGroups } from './groups';
import { DIALS, LEVELS, type SeeingDials } from './levels';
import { askSame, teachSame } from './same';

export const seeingHowMany: Activity<SeeingDials, QuizState> = {
  id: 'counting:seeing-how-many',
  skills: ['counting-to-nine'],
  dials: DIALS,
  levels: LEVELS,
  tests: ({ glance }) => (glance > 0 ? ['form', 'memory'] : ['form']),
  ...quizRules<SeeingDials>({
    shape: ({ task }) => ({ shown: 1, shownWidth: 2, answerWidth: task === 'groups' ? WORD_WIDTH : 1 }),
    ask: (dials, ...rest) => (dials.task === 'twin' || dials.task === 'same' ? askSame : askGroups)(dials, ...rest),
    teach: (quiz, picked) => (quiz.asked.startsWith('same') ? teachSame(quiz, picked) : teachGroups(quiz)),
  }),
};
