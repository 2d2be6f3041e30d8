import type { Random } from '../../../tiles/random';
import { phrase } from '../../../words/phrase';
import type { Errand } from '../../errands/errand';
import { BLANK, pipKeys, pipsOn, type Card, type Face } from '../../errands/faces';
import { countAll, countAloud, numberSaid, sayOfAll, word, type Beat } from '../../errands/lesson';
import { neighbors } from '../../errands/quiz/numbers';
import { rightAnswer, type Answer, type Asking, type Quiz } from '../../errands/quiz/quiz';
import type { CountingOutDials } from './levels';
import { colorApartFrom, faceToTouch, lookOfPips, scatteredFace } from './scatter';

/** How many pips are counted on or back. One would need only the next number, and would be a die's face. */
const [FEWEST_STEPS, MOST_STEPS] = [2, 4];
/** Beside a blank half, the others are small, so that finding one is quick. */
const MOST_BESIDE_ZERO = 5;

const tileOf = (quiz: Quiz): Card => quiz.shown[0] as Card;

/** Numbers for hens to say, from the four up to `top`, and a color that is none of theirs. */
function spokenNumbers(
  choices: number,
  top: number,
  random: Random,
): Pick<Quiz, 'answers' | 'right'> & { answer: number; color: number } {
  const { numbers, answer } = neighbors(choices, Math.max(2, top - Math.max(3, choices - 1)), top, random);
  const answers = numbers.map((number) => ({ id: `say-${number}`, number }));
  return { answers, right: `say-${answer}`, answer, color: colorApartFrom(numbers, random) };
}

export function askHowMany({ task, range, choices }: CountingOutDials, random: Random, { errand }: Asking): Quiz {
  const { answer, color, ...answers } = spokenNumbers(choices, range, random);
  const touched = task === 'how-many';
  const face: Face = touched
    ? { ...faceToTouch(answer, color, random), covered: true }
    : { ...scatteredFace(answer, color, random), ...lookOfPips(errand, random) };
  return {
    ...answers,
    shown: [{ id: 'pips', faces: [face] }],
    prompt: phrase(`countingOut.say.${touched ? 'howMany' : 'count'}.ask`),
    tip: phrase(`countingOut.say.${touched ? 'howMany' : 'count'}.tip`),
    praise: phrase('countingOut.say.praise', { number: word(answer) }),
    asked: `${touched ? 'how many' : 'count'} ${answer}`,
  };
}

export const teachHowMany = (quiz: Quiz): Beat[] => countAll(pipKeys(tileOf(quiz)));

function coveredAndOpen(covered: number, open: number, color: number, errand: Errand, random: Random): Card[] {
  const look = lookOfPips(errand, random);
  const face = (count: number): Face => ({ ...scatteredFace(count, color, random), ...look });
  return [{ id: 'pips', faces: [{ ...face(covered), covered: true }, face(open)] }];
}

export function askCountOn({ range, choices }: CountingOutDials, random: Random, { errand }: Asking): Quiz {
  const { answer, color, ...answers } = spokenNumbers(choices, range, random);
  const steps = Math.min(random.int(FEWEST_STEPS, MOST_STEPS), answer - 1);
  const number = word(answer - steps);
  return {
    ...answers,
    shown: coveredAndOpen(answer - steps, steps, color, errand, random),
    prompt: phrase('countingOut.say.countOn.ask', { number }),
    tip: phrase('countingOut.say.countOn.tip', { number }),
    praise: phrase('countingOut.say.countOn.praise', { number: word(answer) }),
    asked: `count on to ${answer}`,
  };
}

export function teachCountOn(quiz: Quiz): Beat[] {
  const tile = tileOf(quiz);
  const [hidden, open] = [tile.faces[0].pips.length, pipKeys(tile, 1)];
  return [
    { say: phrase('countingOut.say.countOn.from', { number: word(hidden) }), lit: [] },
    ...countAloud(open, hidden),
    sayOfAll(phrase('errands.say.inAll', { number: word(pipsOn(tile)) }), pipKeys(tile)),
  ];
}

export function askCountBack({ range, choices }: CountingOutDials, random: Random, { errand }: Asking): Quiz {
  // The answers leave room for the most steps, so that a large one does not go with few pips in view.
  const { answer, color, ...answers } = spokenNumbers(choices, Math.max(2, range - FEWEST_STEPS - 1), random);
  const steps = Math.min(random.int(FEWEST_STEPS, FEWEST_STEPS + 1), range - answer);
  const number = word(answer + steps);
  return {
    ...answers,
    shown: coveredAndOpen(answer, steps, color, errand, random),
    prompt: phrase('countingOut.say.countBack.ask', { number }),
    tip: phrase('countingOut.say.countBack.tip', { number }),
    praise: phrase('countingOut.say.praise', { number: word(answer) }),
    asked: `count back to ${answer}`,
  };
}

export function teachCountBack(quiz: Quiz): Beat[] {
  const tile = tileOf(quiz);
  const [all, out] = [pipsOn(tile), pipKeys(tile, 1)];
  return [
    { say: phrase('countingOut.say.countBack.from', { number: word(all) }), lit: [] },
    ...out.map((_, at) => ({ say: numberSaid(all - at - 1), lit: out.slice(0, at + 1) })),
    sayOfAll(phrase('countingOut.say.countBack.left', { number: word(all - out.length) }), pipKeys(tile, 0)),
  ];
}

export function toFind({ id, number }: Answer): Pick<Quiz, 'right' | 'prompt' | 'tip' | 'praise'> {
  const which = number === 0 ? 'none' : 'some';
  return {
    right: id,
    prompt: phrase('countingOut.say.zero.ask', { number: word(number) }),
    tip: phrase(`countingOut.say.zero.tip.${which}`),
    praise: phrase(`countingOut.say.zero.praise.${which}`, { number: word(number) }),
  };
}

/** A blank half among others, with zero as the one to find. */
export function askZero({ range, choices }: CountingOutDials, random: Random, { errand }: Asking): Quiz {
  const others = choices > 1 ? neighbors(choices - 1, 2, Math.min(range, MOST_BESIDE_ZERO), random).numbers : [];
  const color = colorApartFrom(others, random);
  const look = lookOfPips(errand, random);
  const half = (number: number, face: Face): Answer => {
    const id = `pips-${number}`;
    return { id, number, card: { id, faces: [{ ...face, ...look }] } };
  };
  const blank = half(0, BLANK);
  const answers = [blank, ...others.map((number) => half(number, scatteredFace(number, color, random)))];
  // Whoever knows a blank by sight has only the other halves to guess among.
  const oneIn = others.length > 1 ? others.length : answers.length;
  return { shown: [], answers: random.shuffle(answers), oneIn, asked: 'zero', ...toFind(blank) };
}

export function teachZero(quiz: Quiz, { card, number }: Answer): Beat[] {
  if (number === 0) return [{ say: phrase('countingOut.say.zero.empty'), lit: [] }];
  const meaning = rightAnswer(quiz).number === 0 ? [{ say: phrase('countingOut.say.zero.tip.none'), lit: [] }] : [];
  return [...countAll(pipKeys(card as Card)), ...meaning];
}
