import type { Random } from '../../../tiles/random';
import { pipTotal, isDouble, type Tile } from '../../../tiles/tile';
import { phrase } from '../../../words/phrase';
import { BLANK, withFaces, type Card } from '../../errands/faces';
import { word } from '../../errands/lesson';
import { halfAnswer, idOf, saidAnswer, tell, type Story } from '../../errands/quiz/answers';
import { answersThatFit, type QuizShape } from '../../errands/quiz/layout';
import { neighbors } from '../../errands/quiz/numbers';
import type { Asking, Quiz } from '../../errands/quiz/quiz';
import type { PartsDials } from './levels';
import { cardOf, dealLook, lowestOf, MOST_ON_A_HALF, MOST_ON_A_TILE, splitsOf, sumOf, tileAnswer } from './tiles';

const STORIES = {
  said: [
    [],
    ['partsAndTotals.say.story.argue'],
    ['partsAndTotals.say.story.harvest', 'apple'],
    ['partsAndTotals.say.story.nests', 'egg'],
  ],
  find: [
    ['partsAndTotals.say.story.secret'],
    ['partsAndTotals.say.story.recipe', 'berry'],
    ['partsAndTotals.say.story.prize', 'star'],
  ],
  twin: [['partsAndTotals.say.story.twin'], ['partsAndTotals.say.story.copies', 'egg']],
  share: [['partsAndTotals.say.story.share', 'berry'], ['partsAndTotals.say.story.secret']],
} as const satisfies Record<string, readonly Story[]>;

export const TILES_ALONE: QuizShape = { shown: 0, shownWidth: 2, answerWidth: 2 };
const SEESAW: QuizShape = { shown: 2, shownWidth: 2, answerWidth: 2, inRow: true };
/** Each of these totals has several tiles, so there is one to ask for and others that share no half with it. */
const BALANCED = [10, 14] as const;

const TIP = phrase('partsAndTotals.say.tip.total');
const praiseFor = (card: Card): Quiz['praise'] => phrase('partsAndTotals.say.yes', { sum: sumOf(card) });

/** How many a tile has in all, as a number to name or as a half with as many. */
function askSum({ range, choices }: PartsDials, random: Random, { errand }: Asking): Quiz {
  const { numbers, answer } = neighbors(choices, lowestOf(range), range, random, 2);
  const asHalves = Math.max(...numbers) <= MOST_ON_A_HALF && random.float() < 0.4;
  const story = tell(asHalves ? [[]] : STORIES.said, errand, random);
  const look = dealLook(range, random, story.thing ?? errand.thing);
  const tile = cardOf(random.pick(splitsOf(answer)), look, random);
  return {
    ...story,
    shown: [tile],
    answers: numbers.map((number) => (asHalves ? halfAnswer(look(number)) : saidAnswer(number))),
    right: idOf(answer),
    prompt: phrase(asHalves ? 'partsAndTotals.say.ask.asMany' : 'partsAndTotals.say.ask.total'),
    tip: TIP,
    praise: praiseFor(tile),
    asked: `total ${answer}`,
  };
}

/** The parts of a question whose answers are these tiles. */
function amongTiles(
  tiles: readonly Tile[],
  total: number,
  range: number,
  random: Random,
): Pick<Quiz, 'answers' | 'right' | 'tip' | 'praise'> {
  const look = dealLook(range, random);
  const cards = tiles.map((tile) => cardOf(tile, look, random));
  const right = cards[tiles.findIndex((tile) => pipTotal(tile) === total)] as Card;
  return { answers: cards.map(tileAnswer), right: right.id, tip: TIP, praise: praiseFor(right) };
}

function askTile({ range, choices }: PartsDials, random: Random, { errand, limits }: Asking): Quiz {
  const count = Math.min(choices, answersThatFit(TILES_ALONE, choices, limits));
  const { numbers, answer } = neighbors(count, lowestOf(range), range, random, 2);
  return {
    ...tell(STORIES.find, errand, random, { number: word(answer) }),
    ...amongTiles(
      numbers.map((total) => random.pick(splitsOf(total))),
      answer,
      range,
      random,
    ),
    shown: [],
    prompt: phrase('partsAndTotals.say.ask.tile', { number: word(answer) }),
    asked: `total ${answer}`,
  };
}

function askBalance({ range, choices }: PartsDials, random: Random): Quiz {
  const { numbers, answer } = neighbors(choices, ...BALANCED, random);
  const model = random.pick(splitsOf(answer));
  const shared = ({ low, high }: Tile): number =>
    Number([low, high].some((half) => half === model.low || half === model.high));
  // The right tile can share no half with the model, so the wrong ones do not either.
  const tiles = numbers.map(
    (total) => random.shuffle(splitsOf(total)).sort((a, b) => shared(a) - shared(b))[0] as Tile,
  );
  const gap = { ...BLANK, gap: true };
  return {
    ...amongTiles(tiles, answer, range, random),
    shown: [cardOf(model, dealLook(range, random), random), { id: 'seat', faces: [gap, gap] }],
    reason: phrase('partsAndTotals.say.story.seesaw'),
    prompt: phrase('partsAndTotals.say.ask.balance'),
    asked: `balance ${answer}`,
  };
}

export function askTotal(wanted: PartsDials, random: Random, asking: Asking): Quiz {
  const dials = { ...wanted, range: Math.min(wanted.range, MOST_ON_A_TILE) };
  const balances = dials.range > BALANCED[1] && answersThatFit(SEESAW, dials.choices, asking.limits) >= dials.choices;
  return random.pick([askSum, askSum, askTile, ...(balances ? [askBalance] : [])])(dials, random, asking);
}

/** A double's total, from one half of it or from both; or the double that makes a total. */
export function askDouble({ range, choices }: PartsDials, random: Random, { errand, limits }: Asking): Quiz {
  const form = random.pick(['said', 'twin', 'share'] as const);
  const highest = Math.min(range, MOST_ON_A_HALF);
  const count = form === 'share' ? Math.min(choices, answersThatFit(TILES_ALONE, choices, limits)) : choices;
  const { numbers: halves, answer: half } = neighbors(count, Math.floor(highest / 3), highest, random);
  const total = 2 * half;
  const doubleOf = (one: number): Tile => splitsOf(2 * one).find(isDouble) as Tile;
  const common = {
    ...tell(STORIES[form], errand, random, { number: word(total) }),
    tip: phrase('partsAndTotals.say.tip.double'),
    praise: phrase('partsAndTotals.say.double', { half: word(half), total: word(total) }),
    asked: `double ${total}`,
  };
  if (form === 'share')
    return {
      ...amongTiles(halves.map(doubleOf), total, MOST_ON_A_TILE, random),
      ...common,
      shown: [],
      prompt: phrase('partsAndTotals.say.ask.whichDouble', { number: word(total) }),
    };
  const tile = cardOf(doubleOf(half), dealLook(MOST_ON_A_TILE, random, common.thing), random);
  return {
    ...common,
    shown: [withFaces(tile, (face, at) => (form === 'twin' && at > 0 ? { ...face, covered: true } : face))],
    answers: halves.map((one) => saidAnswer(2 * one)),
    right: idOf(total),
    prompt: phrase('partsAndTotals.say.ask.double', { half: word(half) }),
  };
}
