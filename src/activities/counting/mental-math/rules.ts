import type { ErrorKind } from '../../../storage/item';
import { tileOf } from '../../../tiles/tile';
import { phrase } from '../../../words/phrase';
import type { Activity, ChooseTurn, Reply, Turn } from '../../contract';
import { afterKey, ENTER, keysNeeded, keysOffered, keyToward } from './keypad';
import { hasRoomForKeypad } from './layout';
import { DIALS, LEVELS, type MathDials } from './levels';
import { dealProblem, SIGNS, targetOf } from './problem';
import { isRunning, pairInView, type MathState } from './state';
import { factOf, lessonOf, promptOf, tipOf } from './wording';

const READY_MS = 700;

function askedOf({ dials, pairs }: MathState): string {
  const terms = pairs.map((pair) => pair.join(SIGNS[dials.task])).join(' + ');
  return dials.task === 'make-ten' ? `${terms} + ? = ${targetOf(dials)}` : terms;
}

function keysOf({ dials, options, answer, typed }: MathState): Pick<ChooseTurn, 'choices' | 'right' | 'tools'> {
  if (dials.keys === 'three') return { choices: options.map(String), right: [String(answer)] };
  return { choices: keysOffered(typed), right: [keyToward(answer, typed)], tools: keysNeeded(answer) };
}

function turn(state: MathState): Turn {
  const { dials, stage, pairs, typed, missed } = state;
  const prompt = promptOf(state);
  switch (stage) {
    case 'ready':
      return { kind: 'wait', prompt, ms: READY_MS };
    case 'passing':
      return { kind: 'wait', prompt, ms: dials.seconds * 1000, glance: true, inMind: true };
    case 'over':
      return { kind: 'done', prompt };
    case 'answer':
      return {
        kind: 'choose',
        prompt,
        tip: tipOf(state),
        asked: askedOf(state),
        shown: pairs.map((pair) => tileOf(...pair).id),
        ...keysOf(state),
        // After a miss the totals so far are on the board.
        inMind: isRunning(state) && !missed,
        status: typed === '' ? undefined : phrase('mentalMath.typed', { typed }),
      };
  }
}

function errorOf(state: MathState, given: number): ErrorKind {
  if (Math.abs(given - state.answer) === 1) return 'off-by-one';
  return !isRunning(state) && pairInView(state).includes(given) ? 'one-half-right' : 'other';
}

/** A whole answer is one response, however many keys it took. */
function judge(state: MathState, choice: string): Reply<MathState> {
  const given = Number(choice);
  if (given !== state.answer) {
    return {
      state: { ...state, typed: '', missed: true },
      response: { right: false, choice, error: errorOf(state, given) },
      feedback: lessonOf(state, given),
    };
  }
  return {
    state: { ...state, typed: choice, stage: 'over' },
    response: { right: true, choice },
    ended: [{ result: 'right', answers: [choice], choices: state.among }],
    feedback: factOf(state),
  };
}

function press(state: MathState, key: string): Reply<MathState> {
  if (state.stage !== 'answer' || !keysOf(state).choices.includes(key)) return { state };
  if (state.dials.keys === 'three') return judge(state, key);
  if (key === ENTER) return judge(state, state.typed);
  return { state: { ...state, typed: afterKey(state.typed, key) }, effect: 'clack' };
}

function nextTile(state: MathState): MathState {
  const gone = state.stage === 'ready' ? 0 : state.gone + 1;
  return { ...state, gone, stage: gone === state.pairs.length - 1 ? 'answer' : 'passing' };
}

export const mentalMath: Activity<MathDials, MathState> = {
  id: 'counting:mental-math',
  skills: ['mental-math'],
  dials: DIALS,
  levels: LEVELS,
  // The tiles of a running total come at the app's pace, and only the last is timed.
  reports: ({ tiles }) => (tiles > 1 ? [] : ['right-a-minute']),
  tests: ({ tiles }) => (tiles > 1 ? ['memory'] : []),
  // 3 + 2 is answered from memory just after 2 + 3.
  gistOf: (asked) => [...asked].sort().join(''),
  pictured: (state) => (isRunning(state) ? { ...state, stage: 'answer', gone: state.pairs.length - 1 } : state),
  fit: (dials, limits) => ({
    ...dials,
    keys: hasRoomForKeypad(limits) ? dials.keys : 'three',
    // A small set has too few tiles for a long total.
    tiles: Math.min(dials.tiles, dials.range - 1),
  }),
  start(dials, random) {
    const stage = dials.tiles > 1 ? 'ready' : 'answer';
    return { ...dealProblem(dials, random), dials, stage, gone: 0, typed: '', missed: false };
  },
  turn,
  step(state, action) {
    if (action.kind === 'choose') return press(state, action.id);
    const waits = state.stage === 'ready' || state.stage === 'passing';
    return action.kind === 'elapse' && waits ? { state: nextTile(state), effect: 'clack' } : { state };
  },
};
