import type { Random } from '../../../tiles/random';
import { phrase, type Phrase } from '../../../words/phrase';
import type { Action, BoardLimits, Reply, Setup, Turn } from '../../contract';
import { withReason } from '../../errands/errand';
import { BLANK, pipsOn, type Card } from '../../errands/faces';
import { word } from '../../errands/lesson';
import { quizRules, rightAnswer, type Answer, type QuizState } from '../../errands/quiz/quiz';
import type { CountingOutDials } from './levels';
import * as quiz from './quizzes';
import { scatteredFace } from './scatter';

const HALF = { shown: 1, shownWidth: 1, answerWidth: 1 };
const TILE = { ...HALF, shownWidth: 2 };

const howMany = quizRules<CountingOutDials>({ shape: () => HALF, ask: quiz.askHowMany, teach: quiz.teachHowMany });

export const QUIZZES = {
  'how-many': howMany,
  count: howMany,
  zero: quizRules<CountingOutDials>({ shape: () => ({ ...HALF, shown: 0 }), ask: quiz.askZero, teach: quiz.teachZero }),
  'count-on': quizRules<CountingOutDials>({ shape: () => TILE, ask: quiz.askCountOn, teach: quiz.teachCountOn }),
  'count-back': quizRules<CountingOutDials>({ shape: () => TILE, ask: quiz.askCountBack, teach: quiz.teachCountBack }),
};

/** A quiz, with what this ladder puts before it or after it. */
export interface QuestionState extends QuizState {
  readonly task: keyof typeof QUIZZES;
  /** Seen first: the pips that are about to be covered, with their number said. */
  readonly opening?: { readonly card: Card; readonly say: Phrase };
  /** The second half to find. Zero is always one of the two, so neither the blank half nor counting alone is enough. */
  readonly next?: Answer;
  /** The first of the two, once it is found. */
  readonly found?: Answer;
}

function openingOf({ task, shown: [tile] }: QuestionState, random: Random): QuestionState['opening'] {
  const [hidden] = tile?.faces ?? [];
  if (!tile || !hidden || tile.faces.length < 2) return undefined;
  const all = task === 'count-on' ? hidden : scatteredFace(pipsOn(tile), hidden.pips[0]?.color ?? 0, random);
  return {
    card: { id: tile.id, faces: [{ ...hidden, pips: all.pips, covered: false }, BLANK] },
    say: phrase('countingOut.say.here', { number: word(all.pips.length) }),
  };
}

function twoToFind(state: QuestionState, random: Random): QuestionState {
  const others = state.answers.filter(({ number }) => number > 0);
  if (others.length === 0) return state;
  const [first, next] = random.shuffle([rightAnswer(state), random.pick(others)]) as [Answer, Answer];
  return { ...state, ...quiz.toFind(first), next, brings: first.number + next.number };
}

export function dealQuestion(
  task: QuestionState['task'],
  dials: CountingOutDials,
  random: Random,
  setup: Setup<CountingOutDials>,
): QuestionState {
  const state = { ...QUIZZES[task].start(dials, random, setup), task };
  return task === 'zero' ? twoToFind(state, random) : { ...state, opening: openingOf(state, random) };
}

export function questionTurn(state: QuestionState): Turn {
  const { task, opening, errand, next, misses } = state;
  if (opening) return { kind: 'wait', prompt: withReason(errand, opening.say) };
  const turn = QUIZZES[task].turn(state);
  // The reason came with the touches, the opening or the first of two.
  if (turn.kind === 'wait' || task === 'count' || next) return turn;
  return { ...turn, prompt: state.prompt, inMind: task === 'how-many' && misses === 0 && turn.kind === 'choose' };
}

export function questionStep(state: QuestionState, action: Action, limits: BoardLimits): Reply<QuestionState> {
  const { task, opening, next } = state;
  if (opening) return { state: action.kind === 'elapse' ? { ...state, opening: undefined } : state };
  const reply = QUIZZES[task].step(state, action, limits);
  if (reply.ended && next)
    return {
      state: { ...state, ...quiz.toFind(next), next: undefined, found: rightAnswer(state) },
      response: reply.response,
      feedback: reply.feedback,
    };
  return { ...reply, state: { ...state, ...reply.state } };
}
