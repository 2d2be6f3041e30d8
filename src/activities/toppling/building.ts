import type { Reply } from '../contract';
import { errorOf, snapped, startingOffset } from '../physics/hand';
import { hasFallen, LENGTH, type Outcome, type Point, type TilePiece } from '../physics/scene';
import { freePlace, standing, touches } from './row';
import { heldPiece, hoverHeight, nearestSpot, sceneOf, spotsAfter, withinReach, type TopplingState } from './state';

type Move = Reply<TopplingState>;

export const SEVERAL = 5;

/** Everything stands again, with the next tile in the hand if a spot is open. */
export function handOver(before: TopplingState): TopplingState {
  const { dials, row, rolls, placed, pile, effort } = before;
  const spots = dials.free && before.spots.length === 0 ? spotsAfter(row) : before.spots;
  const calm = { scene: undefined, wreck: undefined, seated: undefined };
  const state = { ...before, ...calm, spots, effort: { corrections: effort.corrections } };
  const [spot] = spots;
  if (spot === undefined || pile.length === 0) return { ...state, phase: 'ready' };
  const x = spot + startingOffset(rolls[placed.length % rolls.length] ?? 1, dials);
  return { ...state, phase: 'holding', hand: withinReach(state, { x, y: Infinity }) };
}

function withTile(state: TopplingState, piece: TilePiece, spot: number, error?: number): TopplingState {
  return {
    ...state,
    row: [...state.row, piece].sort((a, b) => a.x - b.x),
    spots: state.spots.filter((other) => other !== spot),
    pile: state.pile.slice(1),
    placed: [...state.placed, { id: piece.id, spot, error }],
  };
}

/** The hand has knocked a standing tile. Whether that sets off the row is up to the simulation. */
function bump(state: TopplingState, neighbor: TilePiece): Move {
  const push = { id: neighbor.id, toward: neighbor.x < state.hand.x ? (-1 as const) : (1 as const) };
  return { state: { ...state, phase: 'setting', bumps: state.bumps + 1, scene: { ...sceneOf(state), push } } };
}

/** Moves the hand. Unless a bump counts, it rides up over any tile in its way. */
export function carry(state: TopplingState, wanted: Point): Move {
  const hand = withinReach(state, wanted);
  const inTheWay = state.row.find((other) => touches(hand.x, other) && hand.y < other.y + LENGTH);
  if (!inTheWay) return { state: { ...state, hand } };
  if (state.dials.bump) return bump(state, inTheWay);
  return { state: { ...state, hand: { x: hand.x, y: hoverHeight(state) } } };
}

export function letGo(state: TopplingState): Move {
  const { dials, row, blocks } = state;
  const held = heldPiece(state);
  if (!held) return { state };
  const spot = nearestSpot(state, held.x);
  const x = snapped(held.x, spot, dials);
  const neighbor = dials.bump && row.find((other) => touches(x, other));
  if (neighbor) return bump(state, neighbor);
  const stood = standing(held.tile, freePlace(x, row, blocks), blocks);
  const dropped = {
    ...stood,
    y: Math.max(held.y, stood.y + 0.05),
    angle: stood.angle + (held.x < spot ? -0.05 : 0.05),
  };
  const pieces = [...sceneOf(state).pieces, dropped];
  const scene = { blocks, pieces, drop: { id: stood.id, easeTo: stood.y, rocks: true } };
  return { state: { ...withTile(state, stood, spot, errorOf(held.x - spot)), phase: 'setting', scene } };
}

export function land(state: TopplingState, outcome: Outcome): Move {
  if (!state.row.some((piece) => hasFallen(piece, outcome))) return { state: handOver(state) };
  return { state: { ...state, phase: 'spilled', scene: undefined, wreck: outcome.pieces } };
}

/** Free play's short cut to a long row. These tiles were not placed by hand, so they have no error. */
export function standSeveral(before: TopplingState): TopplingState {
  return before.pile.slice(0, SEVERAL).reduce((state, tile) => {
    const [spot = 0] = state.spots;
    return handOver(withTile(state, standing(tile, freePlace(spot, state.row, state.blocks), state.blocks), spot));
  }, before);
}

export function takeBack(state: TopplingState): TopplingState {
  const last = state.placed.at(-1);
  const piece = state.row.find(({ id }) => id === last?.id);
  if (!last || !piece) return state;
  return handOver({
    ...state,
    row: state.row.filter((other) => other.id !== piece.id),
    spots: state.dials.free ? [last.spot] : [...state.spots, last.spot].sort((a, b) => a - b),
    pile: [piece.tile, ...state.pile],
    placed: state.placed.slice(0, -1),
    perches: state.perches.filter((id) => id !== piece.id),
  });
}
