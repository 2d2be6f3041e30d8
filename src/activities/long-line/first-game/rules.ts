import { atMost } from '../../boards/dials';
import type { Activity, Reply, Turn } from '../../contract';
import { dealErrand } from '../../errands/errand';
import { beatTurn, MOST_LESSONS } from '../../errands/lesson';
import { dealFoot, dealLine } from './deal';
import { choicesThatFit } from './layout';
import { DIALS, LEVELS, type GameDials } from './levels';
import { choosePlay, isChosen, makeMove, playTurn } from './play';
import { dealRound } from './round';
import { chooseScore, dealHands, scoreTurn } from './score';
import { isScoring, type GameState } from './state';

const DEALS = { line: dealLine, foot: dealFoot, round: dealRound };
/** The numbers whose colors are dark enough to count at a glance. */
const TINTS = [1, 2, 3, 5, 6];

function turn(state: GameState): Turn {
  const [beat] = state.lesson;
  if (beat) return beatTurn(beat);
  return isScoring(state) ? scoreTurn(state) : playTurn(state);
}

function choose(state: GameState, id: string): Reply<GameState> {
  const asked = turn(state);
  if (asked.kind !== 'choose' || !asked.choices.includes(id)) return { state };
  const reply: Reply<GameState> = isScoring(state) ? chooseScore(state, id) : choosePlay(state, id);
  if (reply.response?.right) return reply;
  const lesson = state.misses < MOST_LESSONS ? reply.state.lesson : [];
  return { ...reply, state: { ...state, lesson, misses: state.misses + 1 } };
}

function elapse(state: GameState): Reply<GameState> {
  if (state.lesson.length > 0) return { state: { ...state, lesson: state.lesson.slice(1) } };
  return !isScoring(state) && turn(state).kind === 'wait' ? makeMove(state) : { state };
}

export const firstGame: Activity<GameDials, GameState> = {
  id: 'long-line:first-game',
  skills: ['play-and-leisure', 'counting-to-nine'],
  dials: DIALS,
  levels: LEVELS,
  tests: () => ['form'],
  fit: (dials, limits) => ({
    ...dials,
    choices: atMost(DIALS.choices, dials.choices, choicesThatFit(dials, limits), limits.maxTiles),
  }),
  start(dials, random, setup) {
    const dealt = dials.task === 'score' ? { hands: dealHands(dials, random) } : DEALS[dials.task](dials, random);
    const tint = random.pick(TINTS);
    return { ...dealt, dials, errand: dealErrand(random, setup), tint, at: 0, lesson: [], misses: 0 };
  },
  turn,
  step: (state, action) =>
    action.kind === 'choose' ? choose(state, action.id) : action.kind === 'elapse' ? elapse(state) : { state },
  itemCount: (state) => (isScoring(state) ? 1 : state.moves.filter(isChosen).length),
};
