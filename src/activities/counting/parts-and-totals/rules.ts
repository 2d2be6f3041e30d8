import { phrase } from '../../../words/phrase';
import type { Activity } from '../../contract';
import { isSlot, pipKeys, type Card } from '../../errands/faces';
import { sayOfAll, word, type Beat } from '../../errands/lesson';
import type { QuizShape } from '../../errands/quiz/layout';
import { quizRules, rightAnswer, type Answer, type QuizState } from '../../errands/quiz/quiz';
import { askHand, teachHand, tilesInHand } from './hand';
import { DIALS, LEVELS, type PartsDials } from './levels';
import { askMakes } from './makes';
import { askMissing } from './missing';
import { addUp } from './tiles';
import { askDouble, askTotal, TILES_ALONE } from './total';

const ASKS = { total: askTotal, missing: askMissing, makes: askMakes, doubles: askDouble, hand: askHand };

function shape({ task, range }: PartsDials): QuizShape {
  if (task === 'makes') return TILES_ALONE;
  return { shown: task === 'hand' ? tilesInHand(range) : 1, shownWidth: 2, answerWidth: 1 };
}

function teach(quiz: QuizState, { card }: Answer): Beat[] {
  const tiles = quiz.shown.filter((one) => !isSlot(one));
  if (tiles.length > 1) return teachHand(quiz);
  const { number } = rightAnswer(quiz);
  if (card?.faces.length === 2) {
    const need = phrase('partsAndTotals.say.need', { number: word(number) });
    return [...addUp(card), sayOfAll(need, tiles[0] ? pipKeys(tiles[0]) : pipKeys(card))];
  }
  const tile = tiles[0] as Card;
  // The count goes on into the half that was not seen.
  return addUp(tile, tile.faces.some(({ covered, gap }) => covered ?? gap) ? 0 : undefined);
}

export const partsAndTotals: Activity<PartsDials, QuizState> = {
  id: 'counting:parts-and-totals',
  skills: ['counting-to-nine'],
  dials: DIALS,
  levels: LEVELS,
  tests: () => ['form'],
  ...quizRules<PartsDials>({ shape, ask: (dials, ...rest) => ASKS[dials.task](dials, ...rest), teach }),
};
