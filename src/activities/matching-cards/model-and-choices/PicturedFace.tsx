import type { ReactNode } from 'react';
import { PatternTile, type PatternTileProps } from './PatternTile';

interface PicturedFaceProps extends Omit<PatternTileProps, 'colored'> {
  x: number;
  y: number;
  side: number;
  colored?: boolean;
}

/** A tile in a ladder's emblem. */
export function PicturedFace({ x, y, side, turnedBy = 0, colored = true, ...tile }: PicturedFaceProps): ReactNode {
  return (
    <g transform={`translate(${x} ${y}) rotate(${turnedBy}) scale(${side})`}>
      <PatternTile turnedBy={turnedBy} colored={colored} picture {...tile} />
    </g>
  );
}
