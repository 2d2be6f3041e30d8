import { phrase } from '../../words/phrase';
import type { ItemResult, Reply } from '../contract';
import { errorOf, placementValues, snapped, startingOffset } from '../physics/hand';
import { hasFallen, isTile, reachOf, SKIN, type Outcome } from '../physics/scene';
import { heldPiece, sceneOf, withinReach, type StackingState } from './state';
import { baseOf, firmStoreys, strainOf, summitOf, swayOf } from './tower';

type Move = Reply<StackingState>;

const MOST_FALLS = 3;

export function handOver(state: StackingState): StackingState {
  const roll = state.rolls[state.errors.length % state.rolls.length] ?? 1;
  const hand = withinReach(state, { x: summitOf(state.tower).x + startingOffset(roll, state.dials), y: Infinity });
  const effort = { corrections: state.effort.corrections };
  return { ...state, phase: 'holding', hand, effort, scene: undefined, wreck: undefined };
}

export function letGo(state: StackingState): Move {
  const { dials, tower } = state;
  const held = heldPiece(state);
  if (!held) return { state };
  const summit = summitOf(tower);
  const dropped = { ...held, x: snapped(held.x, summit.x, dials) };
  const [base, pieces] = [baseOf(dials), [...tower, dropped]];
  // Where a bump counts, the tile lands with all the speed of its fall.
  const drop = { id: held.id, easeTo: dials.bump ? undefined : summit.y + reachOf(held).y + SKIN };
  const scene = { blocks: [base], pieces, drop, sway: swayOf(strainOf(pieces, base)), firm: firmStoreys(pieces, base) };
  return { state: { ...state, phase: 'dropping', scene, errors: [...state.errors, errorOf(held.x - summit.x)] } };
}

function resultOf({ dials, height, errors, effort, falls, tower }: StackingState): ItemResult {
  const placement = placementValues(errors, dials);
  const neat = (placement['placement-error'] ?? 0) <= dials.tolerance;
  const reached = height >= dials.tiles;
  return {
    result: 'measured',
    measure: 'height',
    value: height,
    values: { height, ...placement, corrections: effort.corrections, drops: falls },
    asked: dials.free ? 'stack freely' : `stack ${dials.tiles}`,
    shown: tower.map(({ id }) => id),
    // A tower that got there after a fall moves the level neither up nor down.
    success: dials.free || (reached && !(neat && falls === 0)) ? undefined : reached,
  };
}

/** A tower that is cut off counts as high as it got, once a tile has landed. */
export function soFar(state: StackingState): ItemResult | undefined {
  const building = state.phase === 'holding' || state.phase === 'dropping' || state.phase === 'fallen';
  return building && state.height + state.falls > 0 ? resultOf(state) : undefined;
}

export function crown(state: StackingState): Move {
  const phase = state.dials.free ? 'crowned' : 'done';
  return {
    state: { ...state, phase, scene: undefined, wreck: undefined },
    ended: [resultOf(state)],
    effect: 'chime',
  };
}

/** Hands over the next tile, unless the tower is finished. */
export function carryOn(state: StackingState): Move {
  const { dials, tower, pile, falls } = state;
  const over = pile.length === 0 || (!dials.free && (tower.length >= dials.tiles || falls >= MOST_FALLS));
  return over ? crown(state) : { state: handOver(state) };
}

/** The tower is now whatever still stands, counted from the base. The rest goes back on the pile. */
export function land(state: StackingState, outcome: Outcome): Move {
  const held = heldPiece(state);
  if (!held) return { state };
  const meant = [...state.tower, { ...held, y: summitOf(state.tower).y + reachOf(held).y + SKIN }];
  const firstDown = meant.findIndex((piece) => hasFallen(piece, outcome));
  const tiles = outcome.pieces.filter(isTile);
  const tower = firstDown < 0 ? tiles : tiles.slice(0, firstDown);
  const pile = [...state.pile.slice(1), ...tiles.slice(tower.length).map(({ tile }) => tile)];
  const landed = { ...state, tower, pile, height: Math.max(state.height, tower.length), scene: undefined };
  if (firstDown < 0) return carryOn(landed);
  return { state: { ...landed, phase: 'fallen', wreck: outcome.pieces, falls: state.falls + 1 } };
}

export function knockDown(state: StackingState): Move {
  const { tower } = state;
  // A tower is pushed where it gives: low down, and not at a flat tile if it has others.
  const weakest = tower.find(({ shows }) => shows === 'face') ?? tower[Math.floor(tower.length / 4)];
  if (!weakest) return { state: { ...state, phase: 'done' } };
  const scene = { ...sceneOf(state), push: { id: weakest.id, toward: 1 as const } };
  return { state: { ...state, phase: 'crashing', scene }, feedback: phrase('stacking.say.lookOut') };
}
