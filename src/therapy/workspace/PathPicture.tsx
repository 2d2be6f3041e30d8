import type { ReactNode } from 'react';
import { tileOf } from '../../tiles/tile';
import { DominoShape } from '../../ui/tile/Domino';

const STONES = [
  { at: 'translate(48 134) rotate(-8)', tile: tileOf(0, 1) },
  { at: 'translate(104 100) rotate(-52)', tile: tileOf(1, 2) },
  { at: 'translate(152 58) rotate(-20)', tile: tileOf(2, 3) },
];

/** Tiles as stepping stones on a winding path, beside a flag. It has no hen, so that it suits both looks. */
export function PathPicture(): ReactNode {
  return (
    <svg viewBox="0 0 210 168" aria-hidden>
      <path
        d="M-10 140C60 140 80 132 104 100S140 52 220 42"
        fill="none"
        stroke="currentColor"
        strokeWidth={50}
        opacity={0.5}
      />
      {STONES.map(({ at, tile }) => (
        <g key={tile.id} transform={`${at} scale(30)`}>
          <DominoShape tile={tile} flat picture />
        </g>
      ))}
      <path
        d="M44 84V22l36 13-36 13"
        fill="var(--accent)"
        stroke="var(--on-felt)"
        strokeWidth={4}
        strokeLinejoin="round"
        strokeLinecap="round"
      />
    </svg>
  );
}
