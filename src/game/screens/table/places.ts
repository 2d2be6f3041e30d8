import type { InputMethod } from '../../../storage/item';
import type { Tile } from '../../../tiles/tile';
import { indexOfSpot, type Layout } from '../../layout/layout';
import type { Piece } from '../../layout/piece';
import type { Round } from '../../rules/round';
import { fits, samePlace, type Place } from '../../rules/table';

/** What the table is told. It decides nothing about the rules. */
export interface TableProps {
  readonly round: Round;
  /** The places that can be played on now. */
  readonly open: readonly Place[];
  /** No place means the starter piece. Without this, nothing can be chosen. */
  onPlace?(place: Place | undefined, method: InputMethod): void;
  readonly selected?: Tile | undefined;
  readonly hinted?: Place | undefined;
  /** Where on the screen the newest tile comes from. */
  readonly from?: DOMRect | undefined;
}

/** `barred` waits for a foot; `misfit` is open, but not to the selected tile. */
export type PlaceState = 'barred' | 'misfit' | 'open' | 'hinted';

/** An unfilled place, with the ground that is kept free for it. */
export interface Ghost {
  readonly id: string;
  /** The opening double's own place, in the starter piece, is none of the table's. */
  readonly place: Place | undefined;
  readonly piece: Piece;
  readonly state: PlaceState;
}

export const isOpen = ({ state }: Ghost): boolean => state !== 'barred';

function stateOf(place: Place, { open, selected, hinted }: TableProps): PlaceState {
  if (!open.some((other) => samePlace(other, place))) return 'barred';
  if (selected && !fits(selected, place)) return 'misfit';
  return hinted && samePlace(hinted, place) ? 'hinted' : 'open';
}

export function ghostsOf({ pieces }: Layout, props: TableProps): Ghost[] {
  const { laid, places } = props.round.table;
  if (laid.length === 0) return [{ id: 'start', place: undefined, piece: pieces[0] as Piece, state: 'open' }];
  return places.flatMap((place) => {
    const piece = pieces[indexOfSpot(pieces, { on: place.on, place: place.index })];
    return piece ? [{ id: `${place.on.id}:${place.index}`, place, piece, state: stateOf(place, props) }] : [];
  });
}

/** One open place for each number, since all that need the same number are the same move. */
export function onePerNumber(ghosts: readonly Ghost[]): Ghost[] {
  const chosen = new Map<number, Ghost>();
  for (const ghost of ghosts) {
    const wanted = ghost.state === 'hinted' || !chosen.has(ghost.piece.needs);
    if (wanted && isOpen(ghost)) chosen.set(ghost.piece.needs, ghost);
  }
  return [...chosen.values()].sort((a, b) => a.piece.needs - b.piece.needs);
}
