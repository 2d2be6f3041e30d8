import type { Random } from '../../../tiles/random';
import type { Phrase } from '../../../words/phrase';
import { atMost } from '../../boards/dials';
import { inMindFor, leadIn } from '../../boards/remembering';
import type { Activity, Dials, Reply, Turn } from '../../contract';
import { dealErrand, withReason, type Errand } from '../errand';
import type { Card } from '../faces';
import { beatTurn, numberSaid, wrongNumber, type Beat } from '../lesson';
import { answersThatFit, type QuizShape } from './layout';

export const CHOICES = [1, 2, 3, 4, 5, 6] as const;
/** A second lesson may help. A third would only keep the child from the answer, which is shown by then. */
const MOST_LESSONS = 2;

/** A card to pick or, without one, a number that a hen says. `number` is what it stands for. */
export interface Answer {
  readonly id: string;
  readonly number: number;
  readonly card?: Card;
}

/** A question about some cards, with one right answer. */
export interface Quiz {
  readonly shown: readonly Card[];
  readonly answers: readonly Answer[];
  readonly right: string;
  readonly prompt: Phrase;
  readonly tip: Phrase;
  /** The answer said in full, so that a right one teaches too. */
  readonly praise: Phrase;
  /** For the record: the task and its number, such as `same 3`. */
  readonly asked: string;
  /** The shown cards are seen for this long after these words, and then covered. */
  readonly glance?: { readonly ms: number; readonly prompt: Phrase };
}

export interface QuizState extends Quiz {
  readonly errand: Errand;
  readonly stage: 'ready' | 'look' | 'ask' | 'solved';
  readonly lesson: readonly Beat[];
  readonly misses: number;
}

export type QuizDials = Dials & { readonly choices: number };

interface QuizKind<D> {
  /** What the dials put on the felt, so that as many answers are dealt as fit beside it. */
  shape(dials: D): QuizShape;
  ask(dials: D, random: Random): Quiz;
  /** What a wrong answer sets going, before the question comes again. */
  teach(quiz: Quiz, picked: Answer): Beat[];
}

export const rightAnswer = ({ answers, right }: Quiz): Answer => answers.find(({ id }) => id === right) as Answer;

/** After a miss, what was only glanced at is shown again. */
export function isHidden({ glance, stage, misses }: QuizState): boolean {
  return glance !== undefined && (stage === 'ready' || (stage === 'ask' && misses === 0));
}

function turn(state: QuizState): Turn {
  const { errand, stage, glance, answers, right, tip, asked, misses } = state;
  const [beat] = state.lesson;
  if (beat) return beatTurn(beat);
  if (glance && stage === 'ready') return leadIn(withReason(errand, glance.prompt));
  if (glance && stage === 'look') return inMindFor(glance.ms, withReason(errand, glance.prompt));
  // The reason is given once.
  const prompt = glance || misses > 0 ? state.prompt : withReason(errand, state.prompt);
  if (stage === 'solved') return { kind: 'done', prompt };
  return {
    kind: 'choose',
    prompt,
    tip,
    asked,
    shown: state.shown.map(({ faces }) => faces.map(({ pips }) => pips.length).join('-')),
    choices: answers.map(({ id }) => id),
    right: [right],
    spoken: answers.flatMap(({ id, number, card }) => (card ? [] : { id, say: numberSaid(number) })),
    inMind: isHidden(state),
  };
}

/** The rules of a ladder whose boards are all quizzes. */
export function quizRules<D extends QuizDials>(
  kind: QuizKind<D>,
): Pick<Activity<D, QuizState>, 'fit' | 'start' | 'turn' | 'step' | 'pictured'> {
  function choose(state: QuizState, id: string): Reply<QuizState> {
    const picked = state.answers.find((answer) => answer.id === id);
    if (!picked) return { state };
    if (id === state.right)
      return {
        state: { ...state, stage: 'solved' },
        response: { right: true },
        ended: [{ result: 'right' }],
        feedback: state.praise,
      };
    const lesson = state.misses < MOST_LESSONS ? kind.teach(state, picked) : [];
    return {
      state: { ...state, lesson, misses: state.misses + 1 },
      response: wrongNumber(rightAnswer(state).number, picked.number),
    };
  }
  function elapse(state: QuizState): QuizState {
    if (state.lesson.length > 0) return { ...state, lesson: state.lesson.slice(1) };
    return { ...state, stage: state.stage === 'ready' ? 'look' : 'ask' };
  }
  return {
    fit: (dials, limits) => ({
      ...dials,
      choices: atMost(
        CHOICES,
        dials.choices,
        answersThatFit(kind.shape(dials), dials.choices, limits),
        limits.maxTiles,
      ),
    }),
    start(dials, random, setup) {
      const quiz = kind.ask(dials, random);
      return {
        ...quiz,
        errand: dealErrand(random, setup),
        stage: quiz.glance ? 'ready' : 'ask',
        lesson: [],
        misses: 0,
      };
    },
    turn,
    step: (state, action) =>
      action.kind === 'choose' ? choose(state, action.id) : { state: action.kind === 'elapse' ? elapse(state) : state },
    pictured: (state) => ({ ...state, stage: state.glance ? 'look' : 'ask' }),
  };
}
