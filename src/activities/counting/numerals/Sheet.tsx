import { QuizSheet } from '../../errands/quiz/QuizSheet';
import type { QuizState } from '../../errands/quiz/quiz';
import type { Worksheet } from '../../sheets/worksheet';
import type { NumeralDials } from './levels';

export default {
  ...QuizSheet,
  how: (dials) => (dials.task === 'hear' ? 'numerals.sheet.hear' : QuizSheet.how(dials)),
} satisfies Worksheet<NumeralDials, QuizState>;
