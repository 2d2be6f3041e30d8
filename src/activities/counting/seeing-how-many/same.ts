import type { Random } from '../../../tiles/random';
import { phrase } from '../../../words/phrase';
import { dealFace, halfCard, idleColor, PATTERNS, pipKeys, type Card, type Face } from '../../errands/faces';
import { countAll, countAloud, pairOff, sayOfAll, word, type Beat } from '../../errands/lesson';
import { halfAnswer, idOf, saidAnswer, tell, type Story } from '../../errands/quiz/answers';
import { neighbors } from '../../errands/quiz/numbers';
import { rightAnswer, type Answer, type Asking, type Quiz, type QuizState } from '../../errands/quiz/quiz';
import type { SeeingDials } from './levels';

/** A tile is finished, things are matched with pips or pips with things, or the number is named. */
const FORMS = ['finish', 'fromThings', 'toThings', 'name'] as const;
type Form = (typeof FORMS)[number];

const STORIES: Record<Form, readonly Story[]> = {
  finish: [[], ['seeingHowMany.say.story.lost'], ['seeingHowMany.say.story.twins']],
  fromThings: [[], ['seeingHowMany.say.story.laid', 'egg'], ['seeingHowMany.say.story.picked', 'flower']],
  toThings: [[], ['seeingHowMany.say.story.wish']],
  name: [[]],
};
export const GLANCE_STORIES: readonly Story[] = [
  [],
  ['seeingHowMany.say.story.peek'],
  ['seeingHowMany.say.story.sits', 'egg'],
];

export function glanceOf({ glance }: SeeingDials): Pick<Quiz, 'glance'> {
  return glance > 0 ? { glance: { ms: glance, prompt: phrase('seeingHowMany.say.look') } } : {};
}

/** The same number as the model has, which is never laid out as the model is, nor in its color. */
export function askSame(dials: SeeingDials, random: Random, { errand }: Asking): Quiz {
  const { task, range, choices, glance } = dials;
  const twin = task === 'twin';
  // Naming needs the number words, which matching does not.
  const form = twin ? 'finish' : random.pick(glance > 0 ? FORMS : FORMS.slice(0, -1));
  const story = tell(glance > 0 ? GLANCE_STORIES : STORIES[form], errand, random);
  const { thing = errand.thing } = story;
  const { numbers, answer } = neighbors(choices, range > 3 ? range - 1 : 1, range, random);
  const pattern = random.pick(twin ? (['usual'] as const) : glance > 0 ? (['row', 'scattered'] as const) : PATTERNS);
  const other = twin
    ? pattern
    : pattern === 'scattered' && range < 5
      ? random.pick(['row', 'usual'] as const)
      : 'scattered';
  const model: Face = { ...dealFace(answer, pattern, random), ...(form === 'fromThings' && { thing }) };
  const color = idleColor(model.pips[0]?.color ?? 0, random);
  const offer = (number: number): Answer =>
    halfAnswer({ ...dealFace(number, other, random, color), ...(form === 'toThings' && { thing }) });
  return {
    ...story,
    ...glanceOf(dials),
    shown: [{ id: 'model', faces: form === 'finish' ? [model, { ...model, gap: true }] : [model] }],
    answers: numbers.map(form === 'name' ? saidAnswer : offer),
    right: idOf(answer),
    prompt: phrase(`seeingHowMany.say.ask.${form === 'name' ? form : 'same'}`),
    tip: phrase('seeingHowMany.say.tip'),
    praise: phrase(`seeingHowMany.say.praise.${form === 'name' ? 'named' : 'both'}`, { number: word(answer) }),
    asked: `same ${answer}`,
  };
}

/** First both are counted. If that does not help, they are paired off. */
export function teachSame(quiz: QuizState, { card, number }: Answer): Beat[] {
  const model = halfCard('model', (quiz.shown[0] as Card).faces[0]);
  const counted = countAll(pipKeys(model));
  if (!card) return counted;
  const moral = phrase('seeingHowMany.say.notSame', { picked: word(number), number: word(rightAnswer(quiz).number) });
  if (quiz.misses > 0) return pairOff(model, card, moral);
  return [...counted, ...countAloud(pipKeys(card)), sayOfAll(moral, pipKeys(card))];
}
