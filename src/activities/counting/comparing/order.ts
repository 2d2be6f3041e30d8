import type { Random } from '../../../tiles/random';
import { phrase } from '../../../words/phrase';
import { span } from '../../boards/counts';
import { BLANK, halfCard, type Card } from '../../errands/faces';
import { pairOff, word, type Beat } from '../../errands/lesson';
import { halfAnswer, idOf, tell, type Story } from '../../errands/quiz/answers';
import { rightNow, type Answer, type Asking, type Quiz, type QuizState } from '../../errands/quiz/quiz';
import { dealAmountFaces, dealAmounts } from './amounts';
import type { ComparingDials } from './levels';
import { verdict } from './more';

const STORIES: readonly Story[] = [
  ['comparing.say.story.chicks', 'seed'],
  ['comparing.say.story.train', 'apple'],
  ['comparing.say.story.ducks', 'duck'],
  ['comparing.say.story.stars', 'star'],
];

/** The ends of a long row can be told by eye, so it is credited as no harder to guess than a row of three. */
const MOST_COUNTED = 3;

export function askOrder(dials: ComparingDials, random: Random, { errand }: Asking): Quiz {
  const amounts = dealAmounts(dials.choices, dials, random);
  const [fewest = 1, most = 1] = [amounts[0], amounts.at(-1)];
  return {
    ...tell(STORIES, errand, random),
    shown: amounts.map((_, at) => halfCard(`place-${at + 1}`, { ...BLANK, gap: true })),
    answers: random.shuffle(dealAmountFaces(amounts, dials.tricky, random).map((face) => halfAnswer(face))),
    right: idOf(fewest),
    several: { ids: amounts.map(idOf), inOrder: true, onward: phrase('comparing.say.ask.next') },
    oneIn: span(1, Math.min(amounts.length, MOST_COUNTED)).reduce((orders, count) => orders * count),
    brings: most,
    prompt: phrase('comparing.say.ask.order'),
    tip: phrase('comparing.say.tip.order'),
    praise: phrase('comparing.say.inOrder', { fewest: word(fewest), most: word(most) }),
    asked: 'order',
  };
}

export function teachOrder(quiz: QuizState, picked: Answer): Beat[] {
  const wanted = rightNow(quiz)[0] as Answer;
  const moral = phrase('comparing.say.comesFirst', { verdict: verdict(wanted.number, picked.number) });
  return pairOff(wanted.card as Card, picked.card as Card, moral);
}
