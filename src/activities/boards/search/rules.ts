import type { ErrorKind, Spot } from '../../../storage/item';
import { hasNumber, includesTile, indexOfTile, withoutTile, type Tile } from '../../../tiles/tile';
import { phrase, type Phrase } from '../../../words/phrase';
import type { Action, BoardLimits, ItemResult, Reply, Turn } from '../../contract';
import { spotOf, type Place } from '../arrange';
import { searchField, type Laying } from './layout';
import { inOrderOfVisit, reviewMs, reviewOn } from './review';
import { DONE, isOnePipOff, leftOf, lookOfSearch, showsCount, targetsOf, type Search } from './state';

/** What one kind of search has of its own. */
export interface SearchKind<State> {
  readonly call: (state: State) => Phrase;
  readonly tip: (state: State) => Phrase;
  readonly placesOf: Laying<State>;
}

export interface SearchRules<State> {
  readonly turn: (state: State) => Turn;
  readonly step: (state: State, action: Action, limits: BoardLimits) => Reply<State>;
  readonly unfound: (state: State, limits: BoardLimits) => ItemResult[];
}

/** Picking most of the wrong tiles too finds every target, but it is no search, and gets no praise. */
function wasSweeping(state: Search): boolean {
  return state.strays.length > (state.tiles.length - targetsOf(state).length) / 2;
}

const allFound = (state: Search): Phrase =>
  phrase(wasSweeping(state) ? 'numberFinding.say.swept' : 'numberFinding.say.allFound');

function turnOf<State extends Search>(kind: SearchKind<State>, state: State): Turn {
  const { dials, number, tiles, stage } = state;
  const left = leftOf(state);
  const promptLook = lookOfSearch(dials);
  const pressDone = phrase('numberFinding.say.pressDone');
  const toldAll = left.length === 0 && showsCount(dials);
  if (stage === 'over') return { kind: 'done', prompt: toldAll ? allFound(state) : kind.call(state), promptLook };
  if (stage === 'review') return { kind: 'wait', prompt: kind.call(state), promptLook, ms: reviewMs(state) };

  const shown = tiles.map((tile) => tile.id);
  return {
    kind: 'choose',
    prompt: toldAll ? pressDone : kind.call(state),
    promptLook,
    choices: [...shown, DONE],
    right: left.length > 0 ? left.map((tile) => tile.id) : [DONE],
    tools: [DONE],
    tip: left.length > 0 ? kind.tip(state) : pressDone,
    asked: `has ${number}`,
    shown,
    quiet: dials.check,
  };
}

/** A board as it lies on this screen. */
interface Laid {
  readonly field: BoardLimits;
  readonly placeOf: (tile: Tile) => Place;
  readonly spotOf: (tile: Tile) => Spot;
}

function laidOut<State extends Search>(kind: SearchKind<State>, state: State, limits: BoardLimits): Laid {
  const field = searchField(limits);
  const placeOf = (tile: Tile): Place => kind.placesOf(state, limits)[indexOfTile(state.tiles, tile)] as Place;
  return { field, placeOf, spotOf: (tile) => spotOf(placeOf(tile), field) };
}

function unfoundOf(state: Search, laid: Laid): ItemResult[] {
  if (state.stage !== 'search') return [];
  return leftOf(state).map((tile) => ({ result: 'missed', answers: [tile.id], spot: laid.spotOf(tile) }));
}

function pressDone<State extends Search>(state: State, laid: Laid): Reply<State> {
  const ended = unfoundOf(state, laid);
  const over = { ...state, stage: 'over' };
  if (state.dials.check) return { state: over, ended, feedback: phrase('numberFinding.say.checked'), effect: 'clack' };
  if (ended.length === 0)
    return { state: over, feedback: allFound(state), effect: wasSweeping(state) ? 'clack' : 'chime' };
  // With the count in view, an early Done is more likely a slip than the end of the search.
  if (showsCount(state.dials) && !state.reminded) {
    const feedback = phrase('numberFinding.say.more', { number: { number: state.number } });
    return { state: { ...state, reminded: true }, response: { right: false, error: 'left-out' }, feedback };
  }
  const last = state.found.at(-1);
  const from = last ? laid.placeOf(last) : { x: laid.field.width / 2, y: laid.field.height };
  const misses = inOrderOfVisit(leftOf(state), from, laid.placeOf);
  const feedback = phrase('numberFinding.say.leftOut', { count: ended.length });
  return { state: { ...state, stage: 'review', misses }, ended, feedback };
}

function pick<State extends Search>(state: State, tile: Tile, spot: Spot): Reply<State> {
  const { dials, number, found, strays } = state;
  const effect = dials.check ? 'clack' : undefined;
  const stray = (error: ErrorKind, feedback: Phrase): Omit<Reply<State>, 'state'> => ({
    response: { right: false, stray: true, error, spot },
    feedback: dials.check ? undefined : feedback,
    effect,
  });

  if (includesTile(found, tile)) return { state, ...stray('picked-again', phrase('numberFinding.say.again')) };
  if (!hasNumber(tile, number)) {
    const lesson = phrase('numberFinding.say.miss', { tile: { tile, bare: true }, number: { number } });
    return {
      state: { ...state, strays: [...withoutTile(strays, tile), tile] },
      ...stray(isOnePipOff(tile, number) ? 'one-pip-off' : 'other', lesson),
    };
  }
  return {
    state: { ...state, found: [...found, tile] },
    response: { right: true, spot },
    ended: [{ result: 'right', answers: [tile.id], spot }],
    effect,
  };
}

/** The rules that every find-all board shares. */
export function searchRules<State extends Search>(kind: SearchKind<State>): SearchRules<State> {
  return {
    turn: (state) => turnOf(kind, state),
    step(state, action, limits) {
      const laid = laidOut(kind, state, limits);
      if (action.kind === 'elapse' && state.stage === 'review') return reviewOn(state, laid.spotOf);
      if (action.kind !== 'choose' || state.stage !== 'search') return { state };
      if (action.id === DONE) return pressDone(state, laid);
      const tile = state.tiles.find(({ id }) => id === action.id);
      return tile ? pick(state, tile, laid.spotOf(tile)) : { state };
    },
    unfound: (state, limits) => unfoundOf(state, laidOut(kind, state, limits)),
  };
}
