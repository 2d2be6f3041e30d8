import { tileSet } from '../../tiles/tile';
import { phrase, type Phrase } from '../../words/phrase';
import { atMost } from '../boards/dials';
import type { Action, Activity, Reply, Turn } from '../contract';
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
import { DIALS, LEVELS, type StackingDials } from './levels';
import { trial } from './realTiles';
import { carryOn, crown, handOver, knockDown, land, letGo, soFar } from './moves';
import { sceneOf, withinReach, type StackingState } from './state';
import { summitOf } from './tower';

const NEXT_WAY = { flat: 'edge', edge: 'end', end: 'flat', mixed: 'flat' } as const;
const LOOK_AT_FALL_MS = 900;

type ButtonId = 'left' | 'drop' | 'right' | 'way' | 'crown' | 'push';

export function buttonsOf({ dials, phase, tower }: StackingState): ButtonId[] {
  if (phase === 'crowned' || phase === 'crashing') return ['push'];
  if (phase === 'done') return [];
  const placing: ButtonId[] = dials.snap === 'always' ? ['drop'] : ['left', 'drop', 'right'];
  if (!dials.free) return placing;
  return tower.length > 0 ? [...placing, 'way', 'crown'] : [...placing, 'way'];
}

function nextButton({ dials, phase, tower, hand }: StackingState): Exclude<ButtonId, 'way'> {
  if (phase === 'crowned') return 'push';
  if (dials.free && tower.length >= dials.tiles) return 'crown';
  return dials.snap === 'always' ? 'drop' : buttonFor(hand.x - summitOf(tower).x);
}

function promptOf({ dials, phase, height }: StackingState): Phrase {
  if (phase === 'fallen') return phrase('stacking.say.fell');
  if (phase === 'holding' || phase === 'dropping')
    return phrase(dials.free ? 'stacking.say.free' : 'stacking.say.stack');
  return height > 0 ? phrase('stacking.say.height', { count: height }) : phrase('stacking.say.nextTime');
}

function turn(state: StackingState): Turn {
  const prompt = promptOf(state);
  if (state.phase === 'done') return { kind: 'done', prompt };
  if (state.phase === 'fallen') return { kind: 'wait', prompt, ms: LOOK_AT_FALL_MS };
  if (state.scene) return { kind: 'simulate', prompt };
  const next = nextButton(state);
  return {
    ...buttonTurn(buttonsOf(state), next),
    prompt,
    tip: phrase(`physics.say.tip.${next}`),
    asked: state.dials.free ? 'stack freely' : `stack ${state.dials.tiles}`,
    shown: state.tower.map(({ id }) => id),
    betweenItems: state.phase === 'crowned',
  };
}

function hold(before: StackingState, action: Action): Reply<StackingState> {
  const state = { ...before, effort: effortAfter(before.effort, action) };
  const { hand, tower } = state;
  if (action.kind === 'place' && Number.isFinite(action.pose.x + action.pose.y)) {
    const moved = { ...state, hand: withinReach(state, action.pose) };
    return action.release ? letGo(moved) : { state: moved };
  }
  const heading = headingOf(action);
  if (heading) {
    const x = nudged(hand.x, heading, summitOf(tower).x, NUDGE);
    return { state: { ...state, hand: withinReach(state, { x, y: hand.y }) } };
  }
  if (action.kind !== 'choose') return { state: before };
  if (action.id !== 'way') return action.id === 'crown' ? crown(state) : letGo(state);
  const turned = { ...state, way: NEXT_WAY[state.way] };
  return { state: { ...turned, hand: withinReach(turned, { x: hand.x, y: Infinity }) } };
}

function step(state: StackingState, action: Action): Reply<StackingState> {
  if (action.kind === 'choose' && !buttonsOf(state).some((id) => id === action.id)) return { state };
  const outcome = action.kind === 'settle' ? (action.outcome as Outcome) : undefined;
  switch (state.phase) {
    case 'holding':
      return hold(state, action);
    case 'dropping':
      return outcome ? land(state, outcome) : { state };
    case 'fallen':
      return carryOn(state);
    case 'crowned':
      return action.kind === 'place' && !action.release ? { state } : knockDown(state);
    case 'crashing':
      return { state: outcome ? { ...state, phase: 'done', scene: undefined, wreck: outcome.pieces } : state };
    case 'done':
      return { state };
  }
}

export const stacking: Activity<StackingDials, StackingState> = {
  id: 'stacking',
  skills: ['fine-motor-control', 'manual-dexterity', 'spatial-relations', 'play-and-leisure'],
  dials: DIALS,
  levels: LEVELS,
  realTiles: { trial },
  freePlayDial: 'free',
  measures: (dials) => ['height', ...placementMeasures(dials), 'corrections', 'drops'],
  tests: () => ['movement'],
  supports: (dials) => [...handSupports(dials), ...(dials.guide ? ['outline'] : [])],
  fit: (dials, limits) => ({ ...dials, tiles: atMost(DIALS.tiles, dials.tiles, limits.maxTiles) }),
  start(dials, random, { limits }) {
    // Short towers use the tiles with few pips, which are the easiest to read.
    const set = random.shuffle(tileSet(dials.free || dials.tiles > 8 ? 9 : dials.tiles > 3 ? 6 : 3));
    return handOver({
      dials,
      phase: 'holding',
      pile: set.slice(0, Math.max(dials.tiles, limits.maxTiles)),
      tower: [],
      way: dials.way,
      hand: { x: 0, y: 0 },
      hen: random.int(0, 8),
      rolls: [...random.shuffle(OFFSET_ROLLS), ...random.shuffle(OFFSET_ROLLS)],
      errors: [],
      effort: { corrections: 0 },
      falls: 0,
      height: 0,
    });
  },
  turn,
  step,
  soFar,
  simulate: (state) => outcomeOf(sceneOf(state)),
};
