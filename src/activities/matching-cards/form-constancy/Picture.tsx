import type { ReactNode } from 'react';
import { usualPattern, type Face } from '../model-and-choices/patterns';
import { GuisedTile } from './GuisedTile';
import type { Guise } from './guises';

const FACE: Face = [usualPattern(2), usualPattern(5)];

const COPIES: readonly (Guise & { x: number; y: number })[] = [
  { x: 76, y: 46, scale: 56, angle: 0, slant: 0, material: 'ivory', pips: 'round' },
  { x: 170, y: 48, scale: 28, angle: 70, slant: 0, material: 'outline', pips: 'round' },
  { x: 46, y: 122, scale: 33, angle: -24, slant: 0, material: 'stone', pips: 'square' },
  { x: 146, y: 124, scale: 48, angle: 10, slant: -22, material: 'wood', pips: 'star' },
];

/** One tile in four guises. */
export default function Picture(): ReactNode {
  return COPIES.map(({ x, y, ...guise }) => (
    <g key={guise.material} transform={`translate(${x} ${y})`}>
      <GuisedTile face={FACE} guise={guise} picture />
    </g>
  ));
}
