import type { Random } from '../../../tiles/random';
import { pipTotal, type Tile } from '../../../tiles/tile';
import { phrase } from '../../../words/phrase';
import { pipKeys, pipsOn } from '../../errands/faces';
import { sayOfAll, word, type Beat } from '../../errands/lesson';
import { idOf, saidAnswer, tell, type Story } from '../../errands/quiz/answers';
import { neighbors } from '../../errands/quiz/numbers';
import type { Asking, Quiz, QuizState } from '../../errands/quiz/quiz';
import type { PartsDials } from './levels';
import { cardOf, dealLook, lowestOf, MOST_ON_A_TILE, TILES } from './tiles';

const STORIES: readonly Story[] = [
  ['partsAndTotals.say.story.roundOver'],
  ['partsAndTotals.say.story.scorer', 'star'],
  ['partsAndTotals.say.story.argue'],
  ['partsAndTotals.say.story.market', 'apple'],
  ['partsAndTotals.say.story.market', 'balloon'],
];

export const tilesInHand = (range: number): number => (range < 10 ? 2 : range <= MOST_ON_A_TILE ? 3 : 4);

/** The first tiles of the pile that add up to the total. */
function handOf(count: number, total: number, pile: readonly Tile[]): Tile[] | undefined {
  if (count === 0) return total === 0 ? [] : undefined;
  for (const [at, tile] of pile.entries()) {
    const rest = pipTotal(tile) <= total && handOf(count - 1, total - pipTotal(tile), pile.slice(at + 1));
    if (rest) return [tile, ...rest];
  }
  return undefined;
}

export function askHand({ range, choices }: PartsDials, random: Random, { errand }: Asking): Quiz {
  const { numbers, answer } = neighbors(choices, lowestOf(range), range, random, 2);
  // No one tile makes up most of the total.
  const pile = random.shuffle(TILES.filter((tile) => tile.high > 0 && pipTotal(tile) <= answer / 2 + 1));
  const look = dealLook(MOST_ON_A_TILE, random);
  return {
    ...tell(STORIES, errand, random),
    shown: (handOf(tilesInHand(range), answer, pile) as Tile[]).map((tile) => cardOf(tile, look, random)),
    answers: numbers.map(saidAnswer),
    right: idOf(answer),
    prompt: phrase(random.pick(['partsAndTotals.say.ask.hand', 'partsAndTotals.say.ask.points'] as const)),
    tip: phrase('partsAndTotals.say.tip.hand'),
    praise: phrase('partsAndTotals.say.handMakes', { total: word(answer) }),
    asked: `hand ${answer}`,
  };
}

/** Tile by tile, with the total so far. */
export function teachHand({ shown }: QuizState): Beat[] {
  return shown.map((card, at) => {
    const soFar = shown.slice(0, at + 1).flatMap((one) => pipKeys(one));
    const [more, total] = [word(pipsOn(card)), word(soFar.length)];
    if (at === 0) return sayOfAll(phrase('partsAndTotals.say.firstTile', { number: total }), soFar);
    return sayOfAll(phrase('partsAndTotals.say.soFar', { more, total }), soFar);
  });
}
