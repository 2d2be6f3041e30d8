import type { QuizState } from '../../errands/quiz/quiz';
import { QuizSheet } from '../../errands/quiz/QuizSheet';
import type { Worksheet } from '../../sheets/worksheet';
import type { PartsDials } from './levels';

export default {
  ...QuizSheet,
  how: ({ task }) => (task === 'makes' ? 'print.how.circleAll' : 'errands.how'),
} satisfies Worksheet<PartsDials, QuizState>;
