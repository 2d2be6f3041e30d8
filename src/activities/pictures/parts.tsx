import type { ComponentProps, ReactNode } from 'react';
import { tileOf } from '../../tiles/tile';
import { DominoShape } from '../../ui/tile/Domino';

// The parts of the activities' pictures, which are drawn on felt of 210 × 168.

export const INK = '#2a2119';

interface PicturedTileProps {
  /** Left and right half before turning. Without them, the tile is face down. */
  halves?: readonly [number, number];
  x: number;
  y: number;
  side: number;
  angle?: number;
}

export function PicturedTile({ halves, x, y, side, angle = 0 }: PicturedTileProps): ReactNode {
  const flip = halves && halves[0] > halves[1] ? 180 : 0;
  return (
    <g transform={`translate(${x} ${y}) scale(${side})`}>
      <DominoShape tile={halves && tileOf(...halves)} angle={angle + flip} picture />
    </g>
  );
}

/** A stroke along `d` that ends in a head at (`x`, `y`), pointing `angle` degrees clockwise from the right. */
export function Arrow({ d, x, y, angle }: { d: string; x: number; y: number; angle: number }): ReactNode {
  return (
    <g stroke="var(--accent)" strokeWidth="5" strokeLinecap="round" strokeLinejoin="round">
      <path d={d} fill="none" />
      <path d="M0-6 10 0 0 6z" fill="var(--accent)" transform={`translate(${x} ${y}) rotate(${angle})`} />
    </g>
  );
}

export function Gap(box: ComponentProps<'rect'>): ReactNode {
  return (
    <rect rx="6" fill="var(--felt-deep)" stroke="var(--accent)" strokeWidth="2.5" strokeDasharray="6 5" {...box} />
  );
}

export function Floor({ from, to }: { from: number; to: number }): ReactNode {
  return <path d={`M${from} 154H${to}`} stroke="var(--wood)" strokeWidth="5" strokeLinecap="round" />;
}

export function Numeral(text: ComponentProps<'text'>): ReactNode {
  return <text textAnchor="middle" fontWeight="700" fill="var(--accent)" {...text} />;
}
