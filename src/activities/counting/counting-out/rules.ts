import type { Activity, Reply } from '../../contract';
import { dealErrand } from '../../errands/errand';
import type { Card } from '../../errands/faces';
import { dealGive, give, giveElapse, giveTurn, type GiveState } from './give';
import { DIALS, LEVELS, type CountingOutDials } from './levels';
import { dealQuestion, questionStep, questionTurn, QUIZZES, type QuestionState } from './questions';
import { MOST_TO_TOUCH } from './scatter';
import { dealTouch, touch, touchBoard, touchTurn, untouched, type TouchState } from './touch';

export type CountingOutState = TouchState | GiveState | QuestionState;

function touchesBefore(question: QuestionState): TouchState {
  const { id, faces } = question.shown[0] as Card;
  return { ...touchBoard(question.errand, { id, faces: [{ pips: faces[0].pips }] }), marked: true, question };
}

function elapse(state: TouchState | GiveState): CountingOutState {
  if (state.task === 'give') return giveElapse(state);
  return state.question && untouched(state).length === 0 ? state.question : { ...state, lesson: state.lesson.slice(1) };
}

export const countingOut: Activity<CountingOutDials, CountingOutState> = {
  id: 'counting:counting-out',
  skills: ['counting-to-nine'],
  dials: DIALS,
  levels: LEVELS,
  tests: () => ['form'],
  fit(dials, limits) {
    const { task } = dials;
    const range = task === 'touch' || task === 'how-many' ? Math.min(dials.range, MOST_TO_TOUCH) : dials.range;
    return task === 'touch' || task === 'give' ? { ...dials, range } : QUIZZES[task].fit({ ...dials, range }, limits);
  },
  start(dials, random, setup) {
    const { task, range } = dials;
    if (task === 'touch') return dealTouch(dealErrand(random, setup), range, random);
    if (task === 'give') return dealGive(dealErrand(random, setup), range, random, setup);
    const question = dealQuestion(task, dials, random, setup);
    return task === 'how-many' ? touchesBefore(question) : question;
  },
  turn: (state) =>
    state.task === 'touch' ? touchTurn(state) : state.task === 'give' ? giveTurn(state) : questionTurn(state),
  step(state, action, limits): Reply<CountingOutState> {
    if (state.task !== 'touch' && state.task !== 'give') return questionStep(state, action, limits);
    if (action.kind !== 'choose') return { state: action.kind === 'elapse' ? elapse(state) : state };
    return state.task === 'touch' ? touch(state, action.id) : give(state, action.id);
  },
  pictured(state) {
    if (state.task === 'give') return { ...state, given: state.wanted };
    return state.task === 'touch' ? (state.question ?? state) : { ...state, opening: undefined };
  },
};
