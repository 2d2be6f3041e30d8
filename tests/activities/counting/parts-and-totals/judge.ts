import type { PartsDials } from '../../../../src/activities/counting/parts-and-totals/levels';
import type { QuizState } from '../../../../src/activities/errands/quiz/quiz';
import { tileOf, type Tile } from '../../../../src/tiles/tile';
import { textOf } from '../../../words/translators';
import { halvesOf, idsWorth, numbersSaid, pipsShown, sum, worth } from '../../errands/reading';

export const tilesOn = ({ shown, answers }: QuizState): Tile[] =>
  [...shown, ...answers.flatMap(({ card }) => card ?? [])]
    .map(halvesOf)
    .flatMap(([first, second]) => (second === undefined ? [] : tileOf(first, second)));

export default function judge(state: QuizState): string[] {
  const [told] = numbersSaid(state.prompt);
  const faces = state.shown.flatMap((card) => [...card.faces]);
  const inView = sum(faces.map(({ pips, covered, gap }) => (covered || gap ? 0 : pips.length)));
  if (textOf(state.prompt, 'en').includes('is double')) return idsWorth(state, 2 * told);
  return idsWorth(state, told === undefined ? inView : told - inView);
}

const STEPS_OF_THOUGHT = { total: 0, missing: 2, makes: 2, doubles: 0.5, hand: 0 };

/** The total in question, with 2 more for working back from it, and 1 for each further tile to add or to find. */
export function difficulty(state: QuizState, { task }: PartsDials): number {
  const total = pipsShown(state) || worth(state.answers.find(({ id }) => id === state.right));
  const whole = task === 'missing' ? sum(state.shown[0].faces.map(({ pips }) => pips.length)) : total;
  const further = task === 'hand' ? state.shown.length - 1 : 0;
  return whole + STEPS_OF_THOUGHT[task] + further;
}
