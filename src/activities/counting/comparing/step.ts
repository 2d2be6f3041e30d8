import type { Random } from '../../../tiles/random';
import { phrase } from '../../../words/phrase';
import { span } from '../../boards/counts';
import { dealFace, halfCard, PATTERNS, type Card, type Face } from '../../errands/faces';
import { pairOff, word, type Beat } from '../../errands/lesson';
import { halfAnswer, idOf, saidAnswer, tell, type Story } from '../../errands/quiz/answers';
import type { Asking, Quiz, QuizState } from '../../errands/quiz/quiz';
import { dealAmountFaces } from './amounts';
import type { ComparingDials } from './levels';

/** Each story is of things that come or go. Only its question says how many, or they would seem to come twice. */
const STORIES = {
  more: [
    ['comparing.say.story.lays', 'egg'],
    ['comparing.say.story.lands', 'duck'],
    ['comparing.say.story.grows', 'flower'],
  ],
  less: [
    ['comparing.say.story.pops', 'balloon'],
    ['comparing.say.story.eats', 'berry'],
    ['comparing.say.story.swims', 'duck'],
  ],
} as const satisfies Record<string, readonly Story[]>;

function relation(from: number, to: number): Parameters<typeof phrase>[1] {
  const way = to > from ? 'more' : 'less';
  const values = { from: word(from), to: word(to), step: word(Math.abs(to - from)) };
  return { verdict: phrase(`comparing.say.verdict.step.${way}`, values) };
}

/** One or two more or less than a half shows: as the tile's other half, or as a number at the end of a story. */
export function askStep({ task, range, choices, tricky }: ComparingDials, random: Random, { errand }: Asking): Quiz {
  const count = task === 'two' ? 2 : 1;
  const first = random.int(count + 1, Math.max(count + 1, range - choices + 1 - count));
  const rank = random.int(0, choices - 1);
  const answer = first + rank;
  // "More" asks for one of the lower numbers, so that it is not enough to pick any that is more.
  const lean = rank - (choices - 1) / 2 || random.float() - 0.5;
  const way = lean < 0 ? 'more' : 'less';
  const from = way === 'more' ? answer - count : answer + count;
  const numbers = random.shuffle(span(first, first + choices - 1));
  const told = random.float() < 0.5;
  const story = tell(told ? STORIES[way] : [[]], errand, random);
  const things = story.thing && { thing: story.thing };
  const model: Face = { ...dealFace(from, random.pick(PATTERNS), random), ...things };
  const outcome: Face = { ...dealFace(answer, 'scattered', random), ...things, gap: true };
  return {
    ...story,
    shown: [{ id: 'model', faces: [model, outcome] }],
    answers: told ? numbers.map(saidAnswer) : dealAmountFaces(numbers, tricky, random).map((face) => halfAnswer(face)),
    right: idOf(answer),
    prompt: phrase(`comparing.say.ask.${told ? 'told' : 'step'}.${way}`, { step: word(count) }),
    tip: phrase(`comparing.say.tip.step.${way}`, { step: word(count) }),
    praise: phrase('comparing.say.yes', relation(from, answer)),
    asked: `${task}-${way} ${answer}`,
  };
}

export function teachStep({ shown }: QuizState): Beat[] {
  const [model, { pips, thing }] = (shown[0] as Card).faces as readonly [Face, Face];
  const moral = phrase('comparing.say.so', relation(model.pips.length, pips.length));
  return pairOff(halfCard('model', model), halfCard('outcome', { pips, thing }), moral);
}
