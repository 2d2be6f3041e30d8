import type { InputMethod } from '../../../storage/item';
import type { Tile } from '../../../tiles/tile';
import { indexOfPlace, type Layout } from '../../layout/layout';
import type { Piece } from '../../layout/piece';
import { findPlace, fits, type Place } from '../../rules/table';
import type { SeatView } from '../../rules/view';

/** What the table is told. The table decides nothing about the rules. */
export interface TableProps {
  readonly view: Pick<SeatView, 'rules' | 'opening' | 'table'>;
  /** The places that can be played on now. */
  readonly open: readonly Place[];
  /** No place means the starter piece. Without `onPlace`, nothing can be chosen. */
  readonly onPlace?: ((place: Place | undefined, method: InputMethod) => void) | undefined;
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

/** The pieces that a picture of the whole table must hold. */
export function piecesInPlay(pieces: readonly Piece[], ghosts: readonly Ghost[]): Piece[] {
  const open = new Set(ghosts.filter(isOpen).map(({ piece }) => piece));
  return pieces.filter((piece) => piece.tile || piece.joint === 'arm' || open.has(piece));
}

export const isOpen = ({ state }: Ghost): boolean => state !== 'barred';
export const isFitting = ({ state }: Ghost): boolean => state === 'open' || state === 'hinted';

function stateOf(place: Place, { open, selected, hinted }: TableProps): PlaceState {
  if (!findPlace(open, place.id)) return 'barred';
  if (selected && !fits(selected, place)) return 'misfit';
  return hinted?.id === place.id ? 'hinted' : 'open';
}

export function ghostsOf({ pieces }: Layout, props: TableProps): Ghost[] {
  const { laid, places } = props.view.table;
  if (laid.length === 0) return [{ id: 'start', place: undefined, piece: pieces[0] as Piece, state: 'open' }];
  return places.flatMap((place) => {
    const piece = pieces[indexOfPlace(pieces, { on: place.on, place: place.index })];
    return piece ? [{ id: place.id, place, piece, state: stateOf(place, props) }] : [];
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
