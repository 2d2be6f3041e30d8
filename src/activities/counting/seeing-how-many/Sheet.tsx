import type { QuizState } from '../../errands/quiz/quiz';
import { QuizSheet } from '../../errands/quiz/QuizSheet';
import type { Worksheet } from '../../sheets/worksheet';
import type { SeeingDials } from './levels';

export default {
  ...QuizSheet,
  how: ({ glance }) => (glance > 0 ? 'seeingHowMany.howGlance' : 'errands.how'),
} satisfies Worksheet<SeeingDials, QuizState>;
