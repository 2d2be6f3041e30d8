export { QuizBoard as default } from '../../errands/quiz/QuizBoard';
