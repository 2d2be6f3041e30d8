import type { Random } from '../../../tiles/random';
import { phrase } from '../../../words/phrase';
import type { Card } from '../../errands/faces';
import { word } from '../../errands/lesson';
import { halfAnswer, idOf, saidAnswer, tell, type Story } from '../../errands/quiz/answers';
import { neighbors } from '../../errands/quiz/numbers';
import type { Asking, Quiz } from '../../errands/quiz/quiz';
import type { PartsDials } from './levels';
import { dealLook, lowestOf, MOST_ON_A_HALF, MOST_ON_A_TILE, sumOf } from './tiles';

const STORIES = {
  hidden: [
    ['partsAndTotals.say.story.sitting', 'egg'],
    ['partsAndTotals.say.story.sitting', 'egg'],
    ['partsAndTotals.say.story.hiding', 'duck'],
  ],
  finish: [[], ['partsAndTotals.say.story.lost']],
} as const satisfies Record<string, readonly Story[]>;

/** One half is hidden or gone, and the total is told. */
export function askMissing({ range, choices }: PartsDials, random: Random, { errand }: Asking): Quiz {
  const form = random.pick(['hidden', 'finish'] as const);
  const most = Math.min(range, MOST_ON_A_TILE);
  const { numbers, answer } = neighbors(choices, most > 5 ? 2 : 1, Math.min(most - 1, MOST_ON_A_HALF), random);
  const seen = random.int(Math.max(1, lowestOf(most) - answer), Math.min(MOST_ON_A_HALF, most - answer));
  const story = tell(STORIES[form], errand, random);
  const look = dealLook(range, random);
  const things = story.thing && { thing: story.thing };
  const missing = { ...look(answer), ...things, ...(form === 'hidden' ? { covered: true } : { gap: true }) };
  const tile: Card = { id: 'model', faces: [{ ...look(seen), ...things }, missing] };
  return {
    ...story,
    shown: [tile],
    answers: numbers.map((number) => (form === 'hidden' ? saidAnswer(number) : halfAnswer(look(number)))),
    right: idOf(answer),
    brings: seen + answer,
    prompt: phrase(`partsAndTotals.say.ask.${form}`, { number: word(seen + answer) }),
    tip: phrase('partsAndTotals.say.tip.missing', { from: word(seen), to: word(seen + answer) }),
    praise: phrase('partsAndTotals.say.yes', { sum: sumOf(tile) }),
    asked: `missing ${answer}`,
  };
}
