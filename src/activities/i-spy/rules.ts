import { seededRandom, type Random } from '../../tiles/random';
import type { Tile } from '../../tiles/tile';
import { phrase } from '../../words/phrase';
import { evenShare } from '../boards/counts';
import type { Activity, BoardLimits, Setup, Reply } from '../contract';
import { clueFor, cluePhrase, describeMiss, fits, judgeMiss, usesColor } from './clues';
import { DIALS, LEVELS, MOST_SEATS, type SpyDials } from './levels';
import { kit } from './realTiles';
import {
  afterClue,
  carriedOn,
  claimants,
  dealRound,
  fitDials,
  isOver,
  isRace,
  openingStage,
  searchStage,
  sharesClue,
  type Contest,
  type SpyState,
} from './state';
import { claimId, turn } from './turn';

/** Size follows whose turn it is, so a turn is announced first, and is then dealt again within that player's limits. */
function handOver(state: SpyState): SpyState {
  return state.mode === 'turns' ? { ...state, stage: 'handover' } : state;
}

function start(dials: SpyDials, random: Random, { limits, seats, itemsLeft, earlier = [] }: Setup<SpyDials>): SpyState {
  const seated = seats.length > 1;
  const mode = seated && dials.together === 'alone' ? 'turns' : dials.together;
  const players = seated ? seats : mode === 'alone' ? [{ dials }] : [{ dials }, { dials }];
  // Alone, the tray holds a share of the run that comes out even.
  const goal = mode === 'alone' ? evenShare([3, 2, 5], dials.items, itemsLeft) : dials.goal;
  const fresh: Contest = { mode, players, common: dials, goal, seed: random.int(0, 2 ** 30), taken: [] };
  const { contest, round } = carriedOn(fresh, mode === 'alone' ? [] : earlier);
  const state = dealRound(contest, round, limits);
  if (round > 0 && isOver({ ...state, round: round - 1 })) return { ...state, stage: 'over' };
  return isRace(state) && earlier.length === 0 ? { ...state, stage: 'rules' } : handOver(state);
}

function elapse(state: SpyState, limits: BoardLimits): SpyState {
  if (state.stage === 'rules') return { ...state, stage: openingStage(state) };
  if (state.stage === 'handover') return dealRound(state, state.round, limits);
  if (state.stage === 'listen') return { ...state, stage: searchStage(state) };
  return isOver(state) ? { ...state, stage: 'over' } : handOver(dealRound(state, state.round + 1, limits));
}

function take(before: SpyState, tile: Tile): Reply<SpyState> {
  const { finder = 0, round, taken, mode } = before;
  const state = { ...before, taken: [...taken, { seat: finder, tile, round }] };
  return {
    state: { ...state, stage: mode === 'alone' && isOver(state) ? 'over' : 'taken' },
    response: { right: true },
    ended: [{ result: 'right' }],
  };
}

/** Alone, a miss is tried again. Among others it passes the clue on, or in turns shows the tile. */
function miss(state: SpyState, tile: Tile): Reply<SpyState> {
  const { clue, mode, finder = 0 } = state;
  const response = judgeMiss(clue, tile);
  const that = describeMiss(clue, tile);
  if (mode === 'alone') {
    return { state, response, feedback: phrase('iSpy.say.miss.find', { that, clue: cluePhrase(clue, true) }) };
  }
  const ended = [{ result: 'missed' }] as const;
  if (!isRace(state)) return { state: { ...state, stage: 'passed', missed: tile }, response, ended };
  const waiting = claimants(state).length > 1 ? [...state.waiting, finder] : [];
  return { state: { ...state, stage: 'claim', finder: undefined, waiting }, response, ended, feedback: that };
}

function choose(state: SpyState, id: string): Reply<SpyState> {
  if (state.stage === 'claim') {
    const finder = claimants(state).find((seat) => claimId(seat) === id);
    return finder === undefined ? { state } : { state: { ...state, stage: 'pick', finder }, effect: 'clack' };
  }
  const tile = state.tiles.find((shown) => shown.id === id);
  if (!tile) return { state };
  if (state.stage !== 'call') return fits(state.clue, tile) ? take(state, tile) : miss(state, tile);
  const clue = clueFor(state.dials.clue, tile, seededRandom(state.seed, state.round));
  // The rules were told before the call, while the others were about to look away.
  const feedback = isRace(state) && state.round === 0 ? phrase('iSpy.say.raceRules') : undefined;
  return { state: { ...state, clue, stage: afterClue(state) }, effect: 'clack', feedback };
}

export const iSpy: Activity<SpyDials, SpyState> = {
  id: 'i-spy',
  skills: ['figure-ground', 'color-recognition', 'visual-scanning', 'attention', 'social-skills', 'play-and-leisure'],
  dials: DIALS,
  levels: LEVELS,
  realTiles: { kit },
  sharing: {
    mostSeats: MOST_SEATS,
    dials: ['together', 'goal'],
    alone: { together: 'alone' },
    sharesQuestion: ({ together }, seats) => sharesClue(together, seats),
  },
  clutter: ({ clutter }) => clutter,
  tests: ({ clue, once }) => [
    ...(usesColor(clue) ? (['color'] as const) : []),
    ...(clue === 'color' || clue === 'colors' ? [] : (['number'] as const)),
    ...(once ? (['memory'] as const) : []),
  ],
  supports: ({ clue, colored, numerals }) =>
    usesColor(clue) ? [] : [...(colored ? ['pip-colors'] : []), ...(numerals ? ['numerals'] : [])],
  fit: (dials, limits) => fitDials(dials, limits, dials.together === 'alone' ? 1 : 2),
  start,
  turn,
  step(state, action, limits) {
    if (action.kind === 'choose') return choose(state, action.id);
    return { state: action.kind === 'elapse' ? elapse(state, limits) : state };
  },
  itemCount: (state) => state.goal,
};
