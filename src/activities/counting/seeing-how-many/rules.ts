import type { Random } from '../../../tiles/random';
import { phrase } from '../../../words/phrase';
import type { Activity } from '../../contract';
import { dealFace, pipKeys, type Card } from '../../errands/faces';
import { countAloud, word, type Beat } from '../../errands/lesson';
import { neighbors } from '../../errands/quiz/numbers';
import { quizRules, rightAnswer, type Answer, type Quiz, type QuizState } from '../../errands/quiz/quiz';
import { DIALS, LEVELS, type SeeingDials } from './levels';

function ask({ range, choices, glance }: SeeingDials, random: Random): Quiz {
  const { numbers, answer } = neighbors(choices, Math.max(1, range - 2), range, random);
  const model = dealFace(answer, 'usual', random);
  const answers = numbers.map((number): Answer => {
    const id = `pips-${number}`;
    return { id, number, card: { id, faces: [dealFace(number, 'scattered', random)] } };
  });
  return {
    shown: [{ id: 'model', faces: [model, { ...model, gap: true }] }],
    answers,
    right: `pips-${answer}`,
    prompt: phrase('seeingHowMany.say.ask'),
    tip: phrase('seeingHowMany.say.tip'),
    praise: phrase('seeingHowMany.say.praise', { number: word(answer) }),
    asked: `same ${answer}`,
    ...(glance > 0 && { glance: { ms: glance, prompt: phrase('seeingHowMany.say.look') } }),
  };
}

function teach(quiz: Quiz): Beat[] {
  const keys = pipKeys(quiz.shown[0] as Card, 0);
  return [
    ...countAloud(keys),
    { say: phrase('errands.say.inAll', { number: word(rightAnswer(quiz).number) }), lit: keys },
  ];
}

export const seeingHowMany: Activity<SeeingDials, QuizState> = {
  id: 'counting:seeing-how-many',
  skills: ['counting-to-nine'],
  dials: DIALS,
  levels: LEVELS,
  tests: ({ glance }) => (glance > 0 ? ['form', 'memory'] : ['form']),
  ...quizRules<SeeingDials>({ shape: () => ({ shown: 1, shownWidth: 2, answerWidth: 1 }), ask, teach }),
};
