import { seededRandom } from '../../tiles/random';
import { isDouble, sameTile } from '../../tiles/tile';
import { half, phrase } from '../../words/phrase';
import { tileIn } from '../boards/facing';
import type { Activity, ItemResult, Reply } from '../contract';
import { deal, freshen, isOnePipOff } from './deal';
import { fit, stretchOf } from './layout';
import { DIALS, hasUndo, LEVELS, modeOf, type LineDials } from './levels';
import { kit } from './realTiles';
import { facingOf, movesFor, numberAt, played, type Move } from './line';
import { inHand, isLost, legalMoves, liesReversed, type LineState } from './state';
import { endsPhrase, turn } from './turn';

/** A pile is one item, since any tile of it can be taken back. */
function pileItem(state: LineState): ItemResult {
  const shown = (state.hands[0] ?? []).map((tile) => tile.id);
  const answers = state.line.map((tile) => tileIn(tile).id);
  return {
    result: 'right',
    asked: `use all ${shown.length}`,
    shown,
    answers,
    choices: shown.length,
    values: { corrections: state.takenBack },
  };
}

function lay(before: LineState, move: Move): Reply<LineState> {
  const mode = modeOf(before.dials);
  const line = played(before.line, move);
  const hand = before.hand.map((tile) => (sameTile(tile, move.tile) ? null : tile));
  const state = { ...before, line, hand, held: undefined };
  const response = { right: true };
  const item = { answers: [...new Set(legalMoves(before).map(({ tile }) => tile.id))], choices: inHand(before).length };

  if (mode === 'match') {
    const next = state.hands[line.length - 1] ?? [];
    return { state: { ...state, hand: next }, response, ended: [{ ...item, result: 'right' }] };
  }
  if (mode === 'free') {
    const swapAt = seededRandom(state.seed, line.length).int(0, hand.length - 1);
    const ended: ItemResult[] = [{ ...item, result: 'measured', measure: 'count', value: line.length }];
    return {
      state: { ...state, ...freshen(hand, state.stock, line, state.dials.ends, swapAt) },
      response,
      ended,
      effect: 'clack',
    };
  }
  const laid = { ...state, before: { ...before, held: undefined } };
  if (inHand(laid).length === 0) return { state: laid, response, ended: [pileItem(laid)] };

  return { state: laid, effect: 'clack', ...(!isLost(laid) && { response }) };
}

/** Brings a tile to its end. The tile arrives as it lay on the tray, if turning it is part of the task. */
function bring(state: LineState, move: Move): Reply<LineState> {
  if (!state.dials.turning || isDouble(move.tile)) return lay(state, move);
  const [first, second] = facingOf(state.line, move);
  const held = { ...move, backwards: first > second !== liesReversed(state, move.tile) };
  return {
    state: { ...state, held },
    effect: 'clack',
    ...(modeOf(state.dials) !== 'pile' && { response: { right: true } }),
  };
}

function choose(state: LineState, id: string): Reply<LineState> {
  const { held, line, dials } = state;
  if (held?.end) {
    if (id === 'turn') return { state: { ...state, held: { ...held, backwards: !held.backwards } }, effect: 'clack' };
    if (id !== 'keep') return { state };
    if (!held.backwards) return lay(state, { tile: held.tile, end: held.end });
    const feedback = phrase('longLine.say.backwards', { number: half(numberAt(line, held.end)) });
    return { state, response: { right: false, error: 'wrong-way-round' }, feedback };
  }
  if (held) {
    const chosen = movesFor(held.tile, line, dials.ends).find(({ end }) => end === id);
    return chosen ? bring(state, chosen) : { state };
  }

  const tile = inHand(state).find((other) => other.id === id);
  if (!tile) return { state };
  const [move, another] = movesFor(tile, line, dials.ends);
  if (another) return { state: { ...state, held: { tile } }, effect: 'clack' };
  if (move) return bring(state, move);
  return {
    state,
    response: { right: false, error: isOnePipOff(tile, line, dials.ends) ? 'one-pip-off' : 'other' },
    feedback: phrase('longLine.say.miss', { tile: { tile, bare: true }, ends: endsPhrase(state) }),
  };
}

function takeBack(state: LineState): LineState {
  if (state.held) return { ...state, held: undefined };
  return state.before ? { ...state.before, takenBack: state.takenBack + 1 } : state;
}

/** At a dead end, the tiles come back as far as the fork where the pile was lost. */
function backToFork(state: LineState): LineState {
  return isLost(state) && state.before ? backToFork(takeBack(state)) : state;
}

export const longLine: Activity<LineDials, LineState> = {
  id: 'long-line',
  skills: [
    'visual-discrimination',
    'spatial-relations',
    'strategy',
    'sequencing',
    'executive-function',
    'play-and-leisure',
  ],
  dials: DIALS,
  levels: LEVELS,
  realTiles: { kit },
  freePlayDial: 'free',
  measures: ({ free }) => (free ? ['count'] : []),
  clutter: ({ clutter }) => clutter,
  tests: ({ colored }) => (colored ? ['form'] : ['number']),
  supports: ({ numerals }) => (numerals ? ['numerals'] : []),
  hasUndo,
  fit,
  start(dials, random, { limits, itemsLeft = Infinity }) {
    const dealt = deal(dials, Math.min(stretchOf(dials, limits), itemsLeft), random);
    return { ...dealt, dials, seed: random.int(0, 1e9), hand: dealt.hands[0] ?? [], takenBack: 0 };
  },
  turn,
  step(state, action) {
    if (action.kind === 'choose') return choose(state, action.id);
    return { state: action.kind === 'undo' ? takeBack(state) : backToFork(state), effect: 'clack' };
  },
  itemCount(state) {
    if (!state.dials.free) return state.hands.length;
    const toCome = legalMoves(state).length > 0 ? inHand(state).length + state.stock.length : 0;
    return state.line.length - 1 + toCome;
  },
};
