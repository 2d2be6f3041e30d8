import type { Random } from '../../../tiles/random';
import { phrase } from '../../../words/phrase';
import { span } from '../../boards/counts';
import { dealFace, PATTERNS, pipKeys, type Card } from '../../errands/faces';
import { countAloud, sayOfAll, word, type Beat } from '../../errands/lesson';
import { idOf, saidAnswer, tell } from '../../errands/quiz/answers';
import { neighbors } from '../../errands/quiz/numbers';
import type { Answer, Asking, Quiz, QuizState } from '../../errands/quiz/quiz';
import type { SeeingDials } from './levels';
import { GLANCE_STORIES, glanceOf } from './same';

type Groups = readonly [number, number];

/** No group is bigger than can be seen at a glance. */
const ALL_GROUPS = span(1, 5).flatMap((first) => span(1, first).map((second): Groups => [first, second]));

const sumOf = ([first, second]: Groups): number => first + second;
const lowestOf = (range: number): number => Math.max(2, range - 3);

function named(groups: Groups): Answer {
  const [first, second] = groups;
  return {
    id: groups.join('-and-'),
    number: sumOf(groups),
    say: phrase('seeingHowMany.say.groups', { first, second }),
  };
}

/** Pairs that are much alike, so that both groups have to be seen. Any of them is as likely to be the one. */
function dealNamed({ range, choices }: SeeingDials, random: Random): [Groups, Answer[], string] {
  const pool = random.shuffle(ALL_GROUPS.filter((one) => sumOf(one) >= lowestOf(range) && sumOf(one) <= range));
  const [first, second] = pool[0] as Groups;
  const distance = ([a, b]: Groups): number => Math.abs(a - first) + Math.abs(b - second);
  const offered = random.shuffle(pool.sort((a, b) => distance(a) - distance(b)).slice(0, choices));
  const groups = random.pick(offered);
  return [groups, offered.map(named), named(groups).id];
}

function dealTotal({ range, choices }: SeeingDials, random: Random): [Groups, Answer[], string] {
  const { numbers, answer } = neighbors(choices, lowestOf(range), range, random, 2);
  return [random.pick(ALL_GROUPS.filter((one) => sumOf(one) === answer)), numbers.map(saidAnswer), idOf(answer)];
}

function sumSaid({ faces: [first, second = first] }: Card): Parameters<typeof phrase>[1] {
  const [a, b] = [first.pips.length, second.pips.length];
  return { first: word(a), second: word(b), total: word(a + b) };
}

export function askGroups(dials: SeeingDials, random: Random, { errand }: Asking): Quiz {
  const form = dials.task === 'total' ? 'total' : 'groups';
  const [groups, answers, right] = (form === 'total' ? dealTotal : dealNamed)(dials, random);
  const story = tell(dials.glance > 0 ? GLANCE_STORIES : [[]], errand, random);
  const things = random.float() < 0.4 && { thing: story.thing ?? errand.thing };
  // At most one group is in its dice pattern.
  const patterns = random.shuffle([random.pick(PATTERNS), random.pick(['row', 'scattered'] as const)]);
  const face = (at: 0 | 1): Card['faces'][0] => ({ ...dealFace(groups[at], patterns[at] ?? 'row', random), ...things });
  const model: Card = { id: 'model', faces: [face(0), face(1)] };
  return {
    ...story,
    ...glanceOf(dials),
    shown: [model],
    answers,
    right,
    prompt: phrase(`seeingHowMany.say.ask.${form}`),
    tip: phrase('seeingHowMany.say.tipGroups'),
    praise: phrase('seeingHowMany.say.praise.groups', sumSaid(model)),
    asked: `${form} ${sumOf(groups)}`,
  };
}

export function teachGroups({ shown }: QuizState): Beat[] {
  const model = shown[0] as Card;
  return [
    ...countAloud(pipKeys(model, 0)),
    sayOfAll(phrase('seeingHowMany.say.otherSide'), pipKeys(model, 1)),
    ...countAloud(pipKeys(model, 1)),
    sayOfAll(phrase('seeingHowMany.say.sum', sumSaid(model)), pipKeys(model)),
  ];
}
