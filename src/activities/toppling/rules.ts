import type { Random } from '../../tiles/random';
import { sameTile, tileSet } from '../../tiles/tile';
import { phrase, type Phrase } from '../../words/phrase';
import { evenShare } from '../boards/counts';
import { atMost } from '../boards/dials';
import type { Action, Activity, BoardLimits, Setup, Reply, Turn } from '../contract';
import { outcomeOf } from '../physics/engine';
import {
  buttonFor,
  buttonTurn,
  effortAfter,
  handSupports,
  headingOf,
  NUDGE,
  nudged,
  OFFSET_ROLLS,
  placementMeasures,
} from '../physics/hand';
import type { Outcome } from '../physics/scene';
import { carry, handOver, land, letGo, standSeveral, takeBack } from './building';
import { DIALS, LEVELS, type TopplingDials } from './levels';
import { trial } from './realTiles';
import { askedOf, finish, finishRun, isBetweenItems, push, soFar, standAgain } from './pushing';
import { bellAfter, missingPlaces, mostMissing, SPACING, standing, stepsFor } from './row';
import { isReadyRow, nextPerch, sceneOf, stoppingGap, withHen, type TopplingState } from './state';

function fit(dials: TopplingDials, limits: BoardLimits): TopplingDials {
  const tiles = atMost(DIALS.tiles, dials.tiles, limits.maxTiles);
  return { ...dials, tiles, missing: atMost(DIALS.missing, dials.missing, mostMissing(tiles)) };
}

function start(dials: TopplingDials, random: Random, { limits, itemsLeft }: Setup<TopplingDials>): TopplingState {
  const { free, tiles, missing } = dials;
  const set = random.shuffle(tileSet(free || tiles > 16 ? 9 : tiles > 6 ? 6 : 3));
  const blocks = dials.steps ? stepsFor(free ? set.length : tiles) : [];
  const open = free ? [] : missingPlaces(tiles, missing, random);
  const whole = set.slice(0, free ? 1 : tiles).map((tile, place) => standing(tile, place * SPACING, blocks));
  const row = whole.filter((_, place) => !open.includes(place));
  const last = row.at(-1);
  const state = handOver({
    dials,
    phase: 'holding',
    blocks,
    bell: dials.bell && !free && last ? bellAfter(last) : undefined,
    row,
    spots: open.map((place) => place * SPACING),
    pile: set
      .slice(0, Math.max(tiles, limits.maxTiles))
      .filter((tile) => !row.some((piece) => sameTile(piece.tile, tile))),
    hand: { x: 0, y: 0 },
    placed: [],
    perches: [],
    firstHen: random.int(0, 8),
    mostToppled: 0,
    pushes: { total: isReadyRow(dials) ? evenShare([3, 2], dials.items, itemsLeft) : 1, done: 0 },
    rolls: [...random.shuffle(OFFSET_ROLLS), ...random.shuffle(OFFSET_ROLLS)],
    effort: { corrections: 0 },
    bumps: 0,
  });
  // A row that only needs its push comes with its chickens.
  return state.phase === 'ready' ? handOver(withHen(tiles > 3 ? withHen(state) : state)) : state;
}

type ButtonId = 'left' | 'drop' | 'right' | 'several' | 'ready' | 'hen' | 'push' | 'again' | 'finish';

export function buttonsOf(state: TopplingState): ButtonId[] {
  const { dials, phase } = state;
  if (phase === 'done') return [];
  if (phase === 'spilled') return ['again'];
  if (isReadyRow(dials)) return [phase === 'fallen' ? 'again' : 'push'];
  if (phase === 'fallen') return ['again', 'finish'];
  if (phase === 'ready' || phase === 'running') return nextPerch(state) ? ['hen', 'push'] : ['push'];
  const placing: ButtonId[] = dials.snap === 'always' ? ['drop'] : ['left', 'drop', 'right'];
  return dials.free ? [...placing, 'several', 'ready'] : placing;
}

function nextButton(state: TopplingState): Exclude<ButtonId, 'several' | 'hen'> {
  const { dials, phase, row, hand, spots } = state;
  if (phase === 'ready') return 'push';
  if (phase === 'spilled') return 'again';
  if (phase === 'fallen') return isReadyRow(dials) ? 'again' : 'finish';
  if (dials.free && row.length >= dials.tiles) return 'ready';
  return dials.snap === 'always' ? 'drop' : buttonFor(hand.x - (spots[0] ?? hand.x));
}

function promptOf(state: TopplingState): Phrase {
  const { dials, phase, run } = state;
  if (phase === 'spilled') return phrase('toppling.say.spilled');
  if (phase === 'ready' || phase === 'running') return phrase('toppling.say.push');
  if (phase === 'fallen' && isReadyRow(dials)) return phrase('toppling.say.standUp');
  if (run && (phase === 'fallen' || phase === 'done')) {
    if (!run.complete)
      return phrase(stoppingGap(state) === undefined ? 'toppling.say.stopped' : 'toppling.say.tooWide');
    return phrase(dials.bell && !dials.free ? 'toppling.say.rang' : 'toppling.say.allFell');
  }
  if (dials.free) return phrase('toppling.say.free');
  return phrase(dials.marks ? 'toppling.say.onMark' : 'toppling.say.fillGap');
}

function turn(state: TopplingState): Turn {
  const prompt = promptOf(state);
  if (state.phase === 'done') return { kind: 'done', prompt };
  if (state.scene) return { kind: 'simulate', prompt };
  const next = nextButton(state);
  return {
    ...buttonTurn(buttonsOf(state), next),
    prompt,
    tip: phrase(`physics.say.tip.${next}`),
    asked: askedOf(state),
    shown: state.row.map(({ id }) => id),
    betweenItems: isBetweenItems(state),
    canUndo: state.placed.length > 0 && (state.phase === 'holding' || state.phase === 'ready'),
  };
}

function hold(before: TopplingState, action: Action): Reply<TopplingState> {
  const state = { ...before, effort: effortAfter(before.effort, action) };
  if (action.kind === 'place' && Number.isFinite(action.pose.x + action.pose.y)) {
    const moved = carry(state, action.pose);
    return action.release && moved.state.phase === 'holding' ? letGo(moved.state) : moved;
  }
  const heading = headingOf(action);
  if (heading) return carry(state, { x: nudged(state.hand.x, heading, state.spots[0] ?? 0, NUDGE), y: Infinity });
  if (action.kind !== 'choose') return { state: before };
  if (action.id === 'several') return { state: standSeveral(state), effect: 'clack' };
  return action.id === 'ready' ? { state: { ...state, phase: 'ready' } } : letGo(state);
}

function step(state: TopplingState, action: Action): Reply<TopplingState> {
  if (action.kind === 'choose' && !buttonsOf(state).some((id) => id === action.id)) return { state };
  if (action.kind === 'undo') return { state: takeBack(state) };
  if (action.kind === 'settle') return (state.phase === 'running' ? finishRun : land)(state, action.outcome as Outcome);
  if (state.phase === 'holding') return hold(state, action);
  // Any touch on a ready row does the one thing that there is to do.
  if (action.kind === 'place' && action.release && state.phase === 'fallen' && isReadyRow(state.dials))
    return { state: standAgain(state), effect: 'clack' };
  if (action.kind === 'place') return action.release && state.phase === 'ready' ? push(state) : { state };
  if (action.kind !== 'choose') return { state };
  if (action.id === 'hen') return { state: withHen(state), effect: 'cluck' };
  if (action.id === 'again') return { state: standAgain(state), effect: 'clack' };
  return action.id === 'push' ? push(state) : finish(state);
}

export const toppling: Activity<TopplingDials, TopplingState> = {
  id: 'toppling',
  skills: ['fine-motor-control', 'manual-dexterity', 'spatial-relations', 'process-skills', 'play-and-leisure'],
  dials: DIALS,
  levels: LEVELS,
  realTiles: { trial },
  freePlayDial: 'free',
  measures: (dials) => ['toppled', ...(isReadyRow(dials) ? [] : placementMeasures(dials)), 'corrections', 'drops'],
  tests: () => ['movement'],
  supports: (dials) => [...handSupports(dials), ...(dials.marks ? ['outline'] : [])],
  hasUndo: (dials) => !isReadyRow(dials),
  fit,
  start,
  turn,
  step,
  soFar,
  itemCount: ({ pushes }) => pushes.total,
  simulate: (state) => outcomeOf(sceneOf(state)),
};
