import type { Random } from '../../../tiles/random';
import { phrase, type Phrase } from '../../../words/phrase';
import { atMost } from '../../boards/dials';
import { inMindFor, leadIn } from '../../boards/remembering';
import type { Activity, BoardLimits, Dials, ItemResult, Reply, Turn } from '../../contract';
import { dealErrand, withReason, type Errand } from '../errand';
import { isSlot, type Card } from '../faces';
import { beatTurn, numberSaid, wrongNumber, type Beat, MOST_LESSONS } from '../lesson';
import { answersThatFit, type QuizShape } from './layout';

export const CHOICES = [1, 2, 3, 4, 5, 6] as const;

/** A card to pick or, without one, a number that a hen says. `number` is what it stands for. */
export interface Answer {
  readonly id: string;
  readonly number: number;
  readonly card?: Card;
  /** What the hen says, if not just the number. */
  readonly say?: Phrase;
}

/** A question about some cards. A right card goes to the first gap among them that is still open. */
export interface Quiz {
  readonly shown: readonly Card[];
  readonly answers: readonly Answer[];
  readonly right: string;
  /** Where the answer takes several taps: all of them, beginning with `right`, and what is said after each but the last. */
  readonly several?: { readonly ids: readonly string[]; readonly inOrder: boolean; readonly onward: Phrase };
  /** A child with no skill gets one in this many right, where that is not the number of answers. */
  readonly oneIn?: number;
  /** In place of the errand's own reason, and of its own thing. */
  readonly reason?: Phrase;
  readonly thing?: Errand['thing'];
  /** How many things the hen is brought, if not the right answer's number. */
  readonly brings?: number;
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
  /** The right answers that have been picked, in turn. */
  readonly taken: readonly string[];
}

export type QuizDials = Dials & { readonly choices: number };

/** Who is asking, and on what felt. */
export interface Asking {
  readonly errand: Errand;
  readonly limits: BoardLimits;
}

interface QuizKind<D> {
  /** What the dials put on the felt, so that as many answers are dealt as fit beside it. */
  shape(dials: D): QuizShape;
  ask(dials: D, random: Random, asking: Asking): Quiz;
  /** What a wrong answer sets going, before the question comes again. */
  teach(quiz: QuizState, picked: Answer): Beat[];
}

export const rightAnswer = ({ answers, right }: Quiz): Answer => answers.find(({ id }) => id === right) as Answer;

/** After a miss, what was only glanced at is shown again. */
export function isHidden({ glance, stage, misses }: QuizState): boolean {
  return glance !== undefined && (stage === 'ready' || (stage === 'ask' && misses === 0));
}

/** Every answer that has to be picked. */
export const rightIds = ({ right, several }: Quiz): readonly string[] => several?.ids ?? [right];

/** The answers that would be right at the next tap. */
export function rightNow(state: QuizState): Answer[] {
  const left = rightIds(state).filter((id) => !state.taken.includes(id));
  return state.answers.filter(({ id }) => (state.several?.inOrder ? id === left[0] : left.includes(id)));
}

function afterReason({ errand, reason }: QuizState, question: Phrase): Phrase {
  return reason ? phrase('errands.say.withReason', { reason, question }) : withReason(errand, question);
}

function promptOf(state: QuizState): Phrase {
  const { glance, misses, several, taken, prompt } = state;
  if (several && taken.length > 0) return several.onward;
  // The reason is given once.
  return glance || misses > 0 ? prompt : afterReason(state, prompt);
}

function turn(state: QuizState): Turn {
  const { stage, glance, tip, asked, taken } = state;
  const [beat] = state.lesson;
  if (beat) return beatTurn(beat);
  if (glance && stage === 'ready') return leadIn(afterReason(state, glance.prompt));
  if (glance && stage === 'look') return inMindFor(glance.ms, afterReason(state, glance.prompt));
  // The last tap leaves the prompt as it was, so that nothing is said after the praise.
  if (stage === 'solved') return { kind: 'done', prompt: promptOf({ ...state, taken: taken.slice(0, -1) }) };
  const offered = state.answers.filter(({ id }) => !taken.includes(id));
  const cards = state.shown.filter((card) => !isSlot(card));
  return {
    kind: 'choose',
    prompt: promptOf(state),
    tip,
    asked,
    shown: cards.map(({ faces }) => faces.map(({ pips }) => pips.length).join('-')),
    choices: offered.map(({ id }) => id),
    right: rightNow(state).map(({ id }) => id),
    spoken: offered.flatMap(({ id, number, card, say = numberSaid(number) }) => (card ? [] : { id, say })),
    inMind: isHidden(state),
  };
}

function missOf({ several }: Quiz, wanted: Answer, picked: Answer): Reply<QuizState>['response'] {
  if (several?.inOrder) return { right: false, error: 'out-of-order' };
  // An answer such as "the same" is no number of its own, so no two numbers were mixed up.
  return wanted.number === picked.number ? { right: false, error: 'other' } : wrongNumber(wanted.number, picked.number);
}

function resultOf(quiz: Quiz): ItemResult {
  return { result: 'right', answers: [rightIds(quiz).join(' ')], choices: quiz.oneIn ?? quiz.answers.length };
}

/** The rules of a ladder whose boards are all quizzes. */
export function quizRules<D extends QuizDials>(
  kind: QuizKind<D>,
): Pick<Activity<D, QuizState>, 'fit' | 'start' | 'turn' | 'step' | 'pictured'> {
  function choose(state: QuizState, id: string): Reply<QuizState> {
    const picked = state.answers.find((answer) => answer.id === id);
    const wanted = rightNow(state);
    if (!picked || !wanted[0] || state.taken.includes(id)) return { state };
    if (!wanted.includes(picked)) {
      const lesson = state.misses < MOST_LESSONS ? kind.teach(state, picked) : [];
      const response = missOf(state, wanted[0], picked);
      return { state: { ...state, lesson, misses: state.misses + 1 }, response };
    }
    const taken = [...state.taken, id];
    if (taken.length < rightIds(state).length) return { state: { ...state, taken }, response: { right: true } };
    return {
      state: { ...state, taken, stage: 'solved' },
      response: { right: true },
      ended: [resultOf(state)],
      feedback: state.praise,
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
      const errand = dealErrand(random, setup);
      const quiz = kind.ask(dials, random, { errand, limits: setup.limits });
      return {
        ...quiz,
        errand: { ...errand, thing: quiz.thing ?? errand.thing },
        stage: quiz.glance ? 'ready' : 'ask',
        lesson: [],
        misses: 0,
        taken: [],
      };
    },
    turn,
    step: (state, action) =>
      action.kind === 'choose' ? choose(state, action.id) : { state: action.kind === 'elapse' ? elapse(state) : state },
    pictured: (state) => ({ ...state, stage: state.glance ? 'look' : 'ask' }),
  };
}
