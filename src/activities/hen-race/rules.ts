import type { Random } from '../../tiles/random';
import { phrase } from '../../words/phrase';
import { atMost } from '../boards/dials';
import type { Activity, ItemResult, Reply, Setup } from '../contract';
import { dealErrand } from '../errands/errand';
import { wrongNumber, MOST_LESSONS } from '../errands/lesson';
import { DIALS, LEVELS, type RaceDials } from './levels';
import { dealMoves, isItem, moveOf, moverOf, type Racer, type RaceState } from './race';
import { kit } from './realTiles';
import { DONE, HOP, squareId, turn } from './turn';

function start(dials: RaceDials, random: Random, setup: Setup<RaceDials>): RaceState {
  const seats = setup.seats.length > 1 ? setup.seats : [];
  // Two people can be at different levels, but they share one track.
  const squares = Math.min(...(seats.length > 0 ? seats : [{ dials }]).map((seat) => seat.dials.squares));
  const { probe = false } = setup;
  // A level is found by one move, and a move from the start needs no counting on.
  const at = probe ? Math.max(0, squares - dials.most - random.int(1, 3)) : 0;
  function racer(place: number): Racer {
    const { name = '', hen, dials: own = dials } = seats[place] ?? {};
    const computer = place > 0 && seats.length === 0;
    return { name, hen, computer, dials: own, moves: dealMoves({ ...own, squares }, random, at), at };
  }
  const racers = [racer(0), racer(1)] as const;
  const itemCount = racers[0].moves.filter(({ task }) => task === racers[0].dials.task).length;
  return { errand: dealErrand(random, setup), squares, racers, mover: 0, stage: 'flip', misses: 0, itemCount, probe };
}

function withMover(state: RaceState, changes: Partial<Racer>): RaceState {
  const [[one, other], moved] = [state.racers, { ...moverOf(state), ...changes }];
  return { ...state, racers: state.mover === 0 ? [moved, other] : [one, moved] };
}

const hopped = (state: RaceState): RaceState => withMover(state, { at: moverOf(state).at + 1 });

/** Whoever is there first waits for the other, so that every player finishes. The computer is not waited for. */
function handOver(before: RaceState): RaceState {
  const state = { ...withMover(before, { moves: moverOf(before).moves.slice(1) }), misses: 0 };
  const { racers, squares } = state;
  const first = state.first ?? (moverOf(state).at === squares ? state.mover : undefined);
  if (racers.every(({ at, computer }) => computer || at === squares)) return { ...state, first, stage: 'over' };
  const other = state.mover === 0 ? 1 : 0;
  const mover = racers[other].at < squares ? other : state.mover;
  return { ...state, first, mover, stage: racers[mover].computer ? 'running' : 'flip' };
}

function elapse(state: RaceState): RaceState {
  const { from, to } = moveOf(state);
  const { counted, ...rest } = state;
  if (counted !== undefined) return counted < to - from ? { ...state, counted: counted + 1 } : rest;
  const { at, computer, dials } = moverOf(state);
  if (at === to) return handOver(state);
  // Someone who can count on need not sit through the computer's hops.
  return computer && dials.task === 'land' ? withMover(state, { at: to }) : hopped(state);
}

/** A hop that cannot go wrong shows no skill, so it is counted and not marked right. */
function hop(before: RaceState): Reply<RaceState> {
  const state = hopped(before);
  const { from, to } = moveOf(state);
  if (moverOf(state).at < to) return { state, effect: 'clack' };
  const item: ItemResult = { result: 'measured', measure: 'hops', value: to - from, success: true };
  return { state: { ...state, stage: 'running' }, effect: 'cluck', ended: isItem(state) ? [item] : [] };
}

function hopOrStop(state: RaceState, id: string): Reply<RaceState> {
  const { at } = moverOf(state);
  const { from, to, among } = moveOf(state);
  if (id === HOP && at < to) return { state: hopped(state), effect: 'clack' };
  if (id === DONE && at === to)
    return {
      state: state.probe ? { ...state, stage: 'running' } : handOver(state),
      response: { right: true },
      ended: [{ result: 'right', answers: [String(to - from)], choices: among.length }],
    };
  return {
    state: { ...state, misses: state.misses + 1 },
    response: wrongNumber(to - from, at - from + (id === HOP ? 1 : 0)),
    feedback: phrase(id === HOP ? 'race.say.enough' : 'race.say.more'),
  };
}

function land(state: RaceState, picked: number): Reply<RaceState> {
  const { to } = moveOf(state);
  if (picked === to)
    return { state: { ...state, stage: 'running' }, response: { right: true }, ended: [{ result: 'right' }] };
  const lesson = state.misses < MOST_LESSONS && { counted: 0 };
  return { state: { ...state, ...lesson, misses: state.misses + 1 }, response: wrongNumber(to, picked) };
}

/** Where the player only names squares, the last move asks nothing, so the hen runs it by herself. */
function flip(state: RaceState): Reply<RaceState> {
  const dashes = moverOf(state).dials.task === 'land' && !isItem(state);
  return { state: { ...state, stage: dashes ? 'running' : 'play' }, effect: 'clack' };
}

function choose(state: RaceState, id: string): Reply<RaceState> {
  const now = turn(state);
  if (now.kind !== 'choose' || !now.choices.includes(id)) return { state };
  if (state.stage === 'flip') return flip(state);
  const { task, among } = moveOf(state);
  if (task === 'land') return land(state, among.find((square) => squareId(square) === id) as number);
  return task === 'stop' ? hopOrStop(state, id) : hop(state);
}

export const henRace: Activity<RaceDials, RaceState> = {
  id: 'hen-race',
  skills: ['counting-to-nine', 'social-skills', 'play-and-leisure'],
  dials: DIALS,
  levels: LEVELS,
  realTiles: { kit },
  sharing: { mostSeats: 2, dials: [], alone: {}, sharesQuestion: () => false },
  measures: ({ task }) => (task === 'hop' ? ['hops'] : []),
  tests: () => ['number'],
  fit: (dials, { maxTiles }) => ({ ...dials, choices: atMost(DIALS.choices, dials.choices, maxTiles) }),
  start,
  turn,
  step(state, action) {
    if (action.kind === 'choose') return choose(state, action.id);
    return { state: action.kind === 'elapse' && turn(state).kind === 'wait' ? elapse(state) : state };
  },
  itemCount: ({ itemCount }) => itemCount,
  pictured: (state) => ({ ...state, stage: 'play' }),
};
