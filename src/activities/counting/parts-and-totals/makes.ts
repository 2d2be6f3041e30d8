import type { Random } from '../../../tiles/random';
import { pipTotal, type Tile } from '../../../tiles/tile';
import { phrase } from '../../../words/phrase';
import { BLANK, type Card } from '../../errands/faces';
import { word } from '../../errands/lesson';
import { tell, type Story } from '../../errands/quiz/answers';
import { answersThatFit } from '../../errands/quiz/layout';
import type { Asking, Quiz } from '../../errands/quiz/quiz';
import type { PartsDials } from './levels';
import { cardOf, dealLook, tileAnswer, TILES } from './tiles';

const STORIES: readonly Story[] = [
  ['partsAndTotals.say.story.eachNest', 'egg'],
  ['partsAndTotals.say.story.eachCart', 'apple'],
  ['partsAndTotals.say.story.eachChick', 'seed'],
  ['partsAndTotals.say.story.hunt', 'star'],
  ['partsAndTotals.say.story.secret'],
];
const MOST_MADE = 10;
/** A wrong tile misses the total by no more than this. */
const NEAR = 2;

/** Every tile that makes the number. There is a place for each, where the felt has room. */
export function askMakes({ range, choices }: PartsDials, random: Random, { errand, limits }: Asking): Quiz {
  const total = Math.min(range, MOST_MADE);
  const some = (count: number, fits: (over: number) => boolean): Tile[] =>
    random.shuffle(TILES.filter((tile) => fits(pipTotal(tile) - total))).slice(0, count);
  const count = choices > 5 ? random.int(2, 3) : choices > 2 ? 2 : 1;
  const right = some(count, (over) => over === 0);
  // Any number of the wrong ones may have too few, so the right ones are as often the emptiest as the fullest.
  const under = random.int(0, choices - count);
  const tooFew = some(under, (over) => over < 0 && over >= -NEAR);
  const tooMany = some(choices - count - under, (over) => over > 0 && over <= NEAR);
  const look = dealLook(range, random);
  const gap = { ...BLANK, gap: true };
  const places = right.map((_, at): Card => ({ id: `place-${at + 1}`, faces: [gap, gap] }));
  const roomy =
    answersThatFit({ shown: count, shownWidth: 2, answerWidth: 2, onlySlots: true }, choices, limits) >= choices;
  const number = word(total);
  const ids = right.map(({ id }) => id);
  return {
    ...tell(STORIES, errand, random, { number }),
    shown: roomy && choices > 2 ? places : [],
    answers: random.shuffle([...right, ...tooFew, ...tooMany]).map((tile) => tileAnswer(cardOf(tile, look, random))),
    right: ids[0] as string,
    several: { ids, inOrder: false, onward: phrase('partsAndTotals.say.ask.another', { number }) },
    oneIn: choices - count + 1,
    prompt: phrase('partsAndTotals.say.ask.makes', { number }),
    tip: phrase('partsAndTotals.say.tip.total'),
    praise: phrase('partsAndTotals.say.allFound', { number }),
    asked: `makes ${total}`,
  };
}
