import type { ReactNode } from 'react';
import { DominoShape } from '../../ui/tile/Domino';
import { tileIn } from '../boards/facing';
import type { FlatTile } from '../boards/flatDesign';
import { IN_SQUARES, placeOfTile } from '../boards/flatPlaces';

interface FlatTilesProps {
  tiles: readonly FlatTile[];
  colored?: boolean;
}

/** A design's tiles, for use inside an `<svg>` that is measured in squares. */
export function FlatTiles({ tiles, colored }: FlatTilesProps): ReactNode {
  return tiles.map((laid) => {
    const { x, y, side, angle } = placeOfTile(laid, IN_SQUARES);
    const tile = tileIn(laid.halves);
    return (
      <g key={tile.id} transform={`translate(${x} ${y}) scale(${side})`}>
        <DominoShape tile={tile} angle={angle} flat colored={colored} />
      </g>
    );
  });
}
