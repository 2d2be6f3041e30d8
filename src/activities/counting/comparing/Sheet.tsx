import type { QuizState } from '../../errands/quiz/quiz';
import { QuizSheet } from '../../errands/quiz/QuizSheet';
import type { Worksheet } from '../../sheets/worksheet';
import type { ComparingDials } from './levels';

export default {
  ...QuizSheet,
  how: ({ task }) => (task === 'order' ? 'comparing.howOrder' : 'errands.how'),
} satisfies Worksheet<ComparingDials, QuizState>;
