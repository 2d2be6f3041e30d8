import type { Random } from '../../../tiles/random';
import { phrase, type Phrase } from '../../../words/phrase';
import type { Card } from '../../errands/faces';
import { pairOff, word, type Beat } from '../../errands/lesson';
import { halfAnswer, tell, type Story } from '../../errands/quiz/answers';
import { rightAnswer, type Answer, type Asking, type Quiz, type QuizState } from '../../errands/quiz/quiz';
import { dealAmountFaces, dealAmounts } from './amounts';
import type { ComparingDials } from './levels';

type Way = 'more' | 'fewer';

const STORIES: Record<Way, readonly Story[]> = {
  more: [
    ['comparing.say.story.hungry', 'seed'],
    ['comparing.say.story.hungry', 'berry'],
    ['comparing.say.story.pie', 'apple'],
    ['comparing.say.story.party', 'balloon'],
    ['comparing.say.story.dark', 'star'],
    [],
  ],
  fewer: [
    ['comparing.say.story.snack', 'berry'],
    ['comparing.say.story.heavy', 'apple'],
    ['comparing.say.story.nest', 'egg'],
    ['comparing.say.story.pond', 'duck'],
    ['comparing.say.story.vase', 'flower'],
  ],
};

const SAME = 'same';

/** What two amounts are to each other, told from the first. */
export function verdict(first: number, second: number): Phrase {
  const way = first === second ? 'same' : first > second ? 'more' : 'fewer';
  return phrase(`comparing.say.verdict.${way}`, { first: word(first), second: word(second) });
}

/** More or fewer. Where "the same" is offered, it is right as often as either card is. */
export function askMore(dials: ComparingDials, random: Random, { errand }: Asking): Quiz {
  const { task, choices, tricky } = dials;
  const way = task === 'more' ? task : random.pick(['more', 'fewer'] as const);
  const orSame = task === 'or-same' && choices > 2;
  const equal = orSame && random.int(1, 3) === 1;
  const rising = dealAmounts(orSame ? 2 : choices, dials, random);
  const [number = 1, next = number] = equal ? [random.pick(rising)] : way === 'more' ? [...rising].reverse() : rising;
  const amounts = equal ? [number, number] : random.shuffle(rising);
  const story = tell(STORIES[way], errand, random);
  const things = random.float() < 0.5 && { thing: story.thing ?? errand.thing };
  const cards = dealAmountFaces(amounts, tricky, random).map((face, at) =>
    halfAnswer({ ...face, ...things }, `card-${at + 1}`),
  );
  const form = orSame ? 'orSame' : cards.length > 2 ? 'ofAll' : 'ofTwo';
  return {
    ...story,
    shown: [],
    answers: orSame ? [...cards, { id: SAME, number, say: phrase('comparing.say.same') }] : cards,
    right: equal ? SAME : `card-${amounts.indexOf(number) + 1}`,
    // Always taking the most is right every other time, however many cards there are.
    ...(form === 'ofAll' && { oneIn: 2 }),
    prompt: phrase(`comparing.say.ask.${form}.${way}`),
    tip: phrase(tricky ? 'comparing.say.tip.tricky' : `comparing.say.tip.${way}`),
    praise: phrase('comparing.say.yes', { verdict: verdict(number, next) }),
    asked: `${equal ? SAME : way} ${number}`,
  };
}

export function teachMore(quiz: QuizState, picked: Answer): Beat[] {
  const right = rightAnswer(quiz);
  const [first, second] = quiz.answers.filter(
    (one) => one.card && (!right.card || !picked.card || one === right || one === picked),
  ) as [Answer, Answer];
  const other = first === right ? second : first;
  const moral = phrase('comparing.say.so', { verdict: verdict(right.number, other.number) });
  return pairOff(first.card as Card, second.card as Card, moral);
}
