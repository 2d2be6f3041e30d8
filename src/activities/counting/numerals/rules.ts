import type { Random } from '../../../tiles/random';
import { phrase } from '../../../words/phrase';
import type { Activity, Turn } from '../../contract';
import { dealFace, PATTERNS, pipKeys, type Card } from '../../errands/faces';
import { countAloud, word, type Beat } from '../../errands/lesson';
import { quizRules, type Answer, type Quiz, type QuizState } from '../../errands/quiz/quiz';
import { DIALS, LEVELS, type NumeralDials } from './levels';
import { dealNumbers } from './numbers';

function ask(dials: NumeralDials, random: Random): Quiz {
  const { task } = dials;
  const { numbers, answer, oneIn } = dealNumbers(dials, random);
  const pattern = random.pick(PATTERNS);
  function card(id: string, number: number, written: boolean): Card {
    return {
      id,
      faces: [written ? { ...dealFace(number, 'usual', random), numeral: number } : dealFace(number, pattern, random)],
    };
  }
  const answers = numbers.map((number): Answer => {
    const id = `number-${number}`;
    return { id, number, card: card(id, number, task !== 'toPips') };
  });
  const number = word(answer);
  return {
    shown: task === 'hear' ? [] : [card('model', answer, task !== 'toNumeral')],
    answers,
    right: `number-${answer}`,
    oneIn,
    prompt: phrase(`numerals.say.ask.${task}`, { number }),
    tip: task === 'hear' ? phrase(`numerals.say.shape.${answer as 0}`) : phrase(`numerals.say.tip.${task}`),
    praise: phrase('numerals.say.praise', { number }),
    asked: `${task} ${answer}`,
  };
}

/** A numeral is named, and then turns into its pips. Pips are counted, and then named. */
function explain(card: Card, number: number): Beat[] {
  const keys = pipKeys(card);
  const values = { number: word(number) };
  if (card.faces[0].numeral === undefined)
    return [...countAloud(keys), { say: phrase('errands.say.inAll', values), lit: keys }];
  return [{ say: phrase('numerals.say.thatIs', values), lit: [card.id] }, ...countAloud(keys)];
}

/** What was asked about is explained, or else the numeral that was picked. One that was only heard is described. */
function teach({ shown: [model], asked, tip }: QuizState, picked: Answer): Beat[] {
  if (!model) return [...explain(picked.card as Card, picked.number).slice(0, 1), { say: tip, lit: [] }];
  if (asked.startsWith('match')) return explain(picked.card as Card, picked.number);
  return explain(model, model.faces[0].pips.length);
}

const quiz = quizRules<NumeralDials>({
  shape: ({ task }) => ({ shown: task === 'hear' ? 0 : 1, shownWidth: 2, answerWidth: 1 }),
  ask,
  teach,
});

/** Written out, the word would be something to read and not to hear. */
function turn(state: QuizState): Turn {
  const asked = quiz.turn(state);
  return asked.kind === 'choose' && state.shown.length === 0 ? { ...asked, spokenOnly: true } : asked;
}

export const numerals: Activity<NumeralDials, QuizState> = {
  id: 'counting:numerals',
  skills: ['counting-to-nine'],
  dials: DIALS,
  levels: LEVELS,
  tests: () => ['form'],
  ...quiz,
  turn,
};
