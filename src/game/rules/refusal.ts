import type { Tile } from '../../tiles/tile';
import { handOf, type Move, type Play, type Round } from './round';
import { fits, openPlaces, samePlace, type Place } from './table';
import { legalMoves } from './view';

export type Refusal =
  | {
      readonly reason:
        'over' | 'mustSkip' | 'noSkip' | 'notHeld' | 'noPlace' | 'drewAlready' | 'mustDraw' | 'emptyYard';
    }
  | { readonly reason: 'turn'; readonly seat: number }
  | { readonly reason: 'opening' | 'mustPlay'; readonly tile: Tile }
  | { readonly reason: 'footFirst' | 'mismatch'; readonly needs: Place };

function playRefusal(round: Round, { tile, place, by }: Play): Refusal | undefined {
  const hand = handOf(round, by);
  if (!hand.includes(tile)) return { reason: 'notHeld' };
  if (!place || !round.table.places.some((other) => samePlace(other, place))) return { reason: 'noPlace' };
  const open = openPlaces(round.table, round.rules, hand);
  if (!open.some((other) => samePlace(other, place))) {
    const needs = open.find((foot) => hand.some((held) => fits(held, foot))) ?? (open[0] as Place);
    return { reason: 'footFirst', needs };
  }
  return fits(tile, place) ? undefined : { reason: 'mismatch', needs: place };
}

/** Why a move is not allowed, or nothing if it is. */
export function moveRefusal(round: Round, move: Move): Refusal | undefined {
  const legal = legalMoves(round);
  const [first] = legal;
  if (!first) return { reason: 'over' };
  if (move.by !== round.turn) return { reason: 'turn', seat: round.turn };
  if (round.moves.length === 0) {
    const opens = move.kind === 'play' && move.tile === round.opening && !move.place;
    return opens ? undefined : { reason: 'opening', tile: round.opening };
  }
  if (first.kind === 'skip') return move.kind === 'skip' ? undefined : { reason: 'mustSkip' };
  if (move.kind === 'play') return playRefusal(round, move);
  if (legal.some((other) => other.kind === move.kind)) return undefined;
  if (move.kind === 'skip') return { reason: 'noSkip' };
  if (move.kind === 'draw' && round.drawn) return { reason: 'drewAlready' };
  if (first.kind === 'play') return { reason: 'mustPlay', tile: first.tile };
  return { reason: move.kind === 'draw' ? 'emptyYard' : 'mustDraw' };
}
