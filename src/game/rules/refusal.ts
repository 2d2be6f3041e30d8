import { sameTile, type Tile } from '../../tiles/tile';
import type { Move, Play, Round } from './round';
import { findPlace, fits, openPlaces, type Place } from './table';
import { movesFor, viewOf, type SeatView } from './view';

export type MoveRefusal =
  | {
      readonly reason:
        'over' | 'mustSkip' | 'noSkip' | 'notHeld' | 'noPlace' | 'drewAlready' | 'mustDraw' | 'emptyYard';
    }
  | { readonly reason: 'turn'; readonly seat: number }
  | { readonly reason: 'opening' | 'mustPlay'; readonly tile: Tile }
  | { readonly reason: 'footFirst' | 'mismatch'; readonly needs: Place };

function playRefusal({ table, rules, hand }: SeatView, sent: Play): MoveRefusal | undefined {
  const tile = hand.find((held) => sameTile(held, sent.tile));
  if (!tile) return { reason: 'notHeld' };
  const place = findPlace(table.places, sent.place?.id);
  if (!place) return { reason: 'noPlace' };
  const open = openPlaces(table, rules, hand);
  if (!findPlace(open, place.id)) {
    const needs = open.find((foot) => hand.some((held) => fits(held, foot))) ?? (open[0] as Place);
    return { reason: 'footFirst', needs };
  }
  return fits(tile, place) ? undefined : { reason: 'mismatch', needs: place };
}

/** Why a seat may not make this move on its turn. A tile and a place are looked up by id, whatever else they claim. */
export function refusalFor(view: SeatView, move: Move): MoveRefusal | undefined {
  if (view.moves.length === 0) {
    const opens = move.kind === 'play' && sameTile(move.tile, view.opening) && !move.place;
    return opens ? undefined : { reason: 'opening', tile: view.opening };
  }
  const legal = movesFor(view);
  const first = legal[0] as Move;
  if (first.kind === 'skip') return move.kind === 'skip' ? undefined : { reason: 'mustSkip' };
  if (move.kind === 'play') return playRefusal(view, move);
  if (legal.some((other) => other.kind === move.kind)) return undefined;
  if (move.kind === 'skip') return { reason: 'noSkip' };
  if (move.kind === 'draw' && view.drawn) return { reason: 'drewAlready' };
  if (first.kind === 'play') return { reason: 'mustPlay', tile: first.tile };
  return { reason: move.kind === 'draw' ? 'emptyYard' : 'mustDraw' };
}

/** Why a move is not allowed, or nothing for a legal move. */
export function moveRefusal(round: Round, move: Move): MoveRefusal | undefined {
  if (round.ending) return { reason: 'over' };
  if (move.by !== round.turn) return { reason: 'turn', seat: round.turn };
  return refusalFor(viewOf(round), move);
}
