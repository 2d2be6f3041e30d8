import { phrase, type Phrase } from '../../../words/phrase';
import { inMindFor, leadIn, READY, untilReady } from '../../boards/remembering';
import type { Action, Activity, ChooseTurn, Reply, Turn } from '../../contract';
import { deal, doubleOf, waysToDeal, type Deal } from './deal';
import { fit } from './layout';
import { nextLength } from './length';
import { DIALS, LEVELS, type SpanDials } from './levels';

export interface SpanState extends Deal {
  readonly dials: SpanDials;
  /** Each tile in turn is `coming` and then `shown`. A wrong answer is followed by a `review` of the right one. */
  readonly stage: 'ready' | 'starting' | 'coming' | 'shown' | 'ask' | 'review' | 'over';
  /** The place in the sequence of the tile that is coming or shown. */
  readonly at: number;
  readonly given: readonly number[];
}

/** Between only two tiles, a long sequence can be guessed too often to be a span. */
const FEWEST_FOR_A_SPAN = 3;
const BETWEEN_TILES_MS = 500;
const REVIEW_MS = { atLeast: 1500, aTile: 500 };

const idOf = (number: number): string => doubleOf(number).id;
const written = (numbers: readonly number[]): string => numbers.map(idOf).join(' ');
const askedIn = ({ dials, sequence }: SpanState): string => `${dials.order} ${written(sequence)}`;

/** The tiles in the order in which they are to be given back. */
export function wantedIn({ dials, sequence }: SpanState): readonly number[] {
  return dials.order === 'backward' ? [...sequence].reverse() : sequence;
}

const isRightSoFar = (state: SpanState): boolean => state.given.every((number, at) => number === wantedIn(state)[at]);

function questionOf({ dials, sequence }: SpanState): Phrase {
  return phrase(`sequentialMemory.say.ask.${sequence.length === 1 ? 'one' : dials.order}`);
}

function picking(state: SpanState): ChooseTurn {
  const { given, tray, dials } = state;
  const ids = tray.map(idOf);
  const astray = !isRightSoFar(state);
  const from = given.length > 0 ? 'next' : 'first';
  return {
    kind: 'choose',
    prompt: questionOf(state),
    choices: ids,
    right: [idOf(wantedIn(state)[given.length] as number)],
    tip: phrase(astray ? 'sequentialMemory.say.tip.undo' : `sequentialMemory.say.tip.${dials.order}.${from}`),
    asked: askedIn(state),
    shown: ids,
    canUndo: given.length > 0,
    astray,
    inMind: true,
  };
}

function stageTurn(state: SpanState): Turn {
  const { dials, sequence } = state;
  const watch = phrase(`sequentialMemory.say.watch.${sequence.length === 1 ? 'one' : 'several'}`);
  switch (state.stage) {
    case 'ready':
      return untilReady(phrase(`sequentialMemory.say.ready.${dials.order}`), askedIn(state));
    case 'starting':
      return { ...leadIn(watch), inMind: true };
    case 'coming':
      return inMindFor(BETWEEN_TILES_MS, watch);
    case 'shown':
      return inMindFor(dials.glance, watch);
    case 'ask':
      return picking(state);
    case 'review':
      return { kind: 'wait', prompt: questionOf(state), ms: REVIEW_MS.atLeast + REVIEW_MS.aTile * sequence.length };
    case 'over':
      return { kind: 'done', prompt: questionOf(state) };
  }
}

function elapse(state: SpanState): SpanState {
  const { stage, at, sequence } = state;
  if (stage === 'starting') return { ...state, stage: 'coming' };
  if (stage === 'coming') return { ...state, stage: 'shown' };
  if (stage === 'shown')
    return at + 1 < sequence.length ? { ...state, stage: 'coming', at: at + 1 } : { ...state, stage: 'ask' };
  return stage === 'review' ? { ...state, stage: 'over' } : state;
}

/** Only the whole sequence is judged, and only once, so that trying one tile after another cannot find it. */
function judge(state: SpanState): Reply<SpanState> {
  const choice = written(state.given);
  const item = { answers: [written(wantedIn(state))], choices: waysToDeal(state) };
  if (isRightSoFar(state)) {
    const ended = [{ ...item, result: 'right' }] as const;
    return { state: { ...state, stage: 'over' }, response: { right: true, choice }, ended };
  }
  const sameTiles = written([...state.given].sort()) === written([...state.sequence].sort());
  const lesson = sameTiles ? 'order' : state.sequence.length === 1 ? 'one' : 'tile';
  return {
    state: { ...state, stage: 'review' },
    response: { right: false, choice, error: sameTiles ? 'out-of-order' : 'wrong-tile' },
    ended: [{ ...item, result: 'missed' }],
    feedback: phrase(`sequentialMemory.say.miss.${lesson}`),
  };
}

function step(state: SpanState, action: Action): Reply<SpanState> {
  const { stage, given, tray, sequence } = state;
  if (action.kind === 'elapse') return { state: elapse(state) };
  if (action.kind === 'undo' && stage === 'ask') return { state: { ...state, given: given.slice(0, -1) } };
  if (action.kind !== 'choose') return { state };
  if (stage === 'ready' && action.id === READY) return { state: { ...state, stage: 'starting' }, effect: 'clack' };
  const picked = tray.find((number) => idOf(number) === action.id);
  if (stage !== 'ask' || picked === undefined) return { state };
  const next = { ...state, given: [...given, picked] };
  return next.given.length < sequence.length ? { state: next, effect: 'clack' } : judge(next);
}

export const sequentialMemory: Activity<SpanDials, SpanState> = {
  id: 'sequences:sequential-memory',
  skills: ['sequential-memory'],
  dials: DIALS,
  levels: LEVELS,
  reports: ({ order }) => [order === 'backward' ? 'backward-span' : 'span'],
  pictured: (state) => ({ ...state, stage: 'ask', given: wantedIn(state).slice(0, state.sequence.length / 2) }),
  tests: () => ['memory'],
  hasUndo: () => true,
  fit,
  start(dials, random, { played = [], probe }) {
    const length = probe ? dials.length : nextLength(dials, played);
    return { ...deal(length, dials.tiles, random), dials, stage: 'ready', at: 0, given: [] };
  },
  turn: (state) => ({
    ...stageTurn(state),
    ...(state.tray.length >= FEWEST_FOR_A_SPAN && { values: { span: state.sequence.length } }),
  }),
  step,
};
