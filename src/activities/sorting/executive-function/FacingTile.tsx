import type { ReactNode } from 'react';
import { DominoShape, type DominoLook } from '../../../ui/tile/Domino';
import { tileIn, type Facing } from '../../boards/facing';

interface FacingTileProps extends Omit<DominoLook, 'tile'> {
  halves: Facing;
  x?: number;
  y?: number;
}

/** A tile inside an `<svg>`, with its first half on the left, or on top once it is turned a quarter. */
export function FacingTile({ halves, angle = 0, ...look }: FacingTileProps): ReactNode {
  return <DominoShape tile={tileIn(halves)} angle={angle + (halves[0] > halves[1] ? 180 : 0)} {...look} />;
}
