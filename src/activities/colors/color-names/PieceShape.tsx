import type { ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { COLOR_VALUES, colorOf } from '../../../tiles/colors';
import { pipRadius, pipSpots } from '../../../tiles/pips';
import tile from '../../../ui/tile/Domino.module.css';
import { pipPath } from '../../../ui/tile/pipShapes';
import type { Piece } from './state';

/** Pips are as fat as their number allows, since the color is all that matters: their radius, and how far they are drawn in. */
const FAT: Record<number, readonly [radius: number, spread: number]> = {
  1: [0.32, 1],
  2: [0.21, 0.68],
  3: [0.165, 0.9],
  4: [0.185, 0.76],
  5: [0.155, 0.9],
};

/** The paint that a color's number stands for. */
export function usePaint(): (color: number | undefined) => string {
  const { palette } = useSettings();
  return (color = 0) => COLOR_VALUES[colorOf(color, palette) ?? 'black'];
}

/** A piece for use inside an `<svg>`: one unit a half, around the origin. */
export function PieceShape({ piece: { colors, pips }, flat }: { piece: Piece; flat?: boolean }): ReactNode {
  const { palette, face } = useSettings();
  const paint = usePaint();
  const outline = { x: 0.01 - colors.length / 2, width: colors.length - 0.02, height: 0.98, rx: 0.14 };
  return (
    <>
      {!flat && <rect className={tile.side} y={-0.43} {...outline} />}
      <rect className={tile.face} y={-0.49} {...outline} />
      {colors.length > 1 && <path className={tile.divider} d="M0 -0.39V0.39" />}
      {colors.map((color, at) => {
        const count = pips[at] ?? 1;
        const [radius, spread] = FAT[count] ?? [pipRadius(count), 1];
        const middle = at - (colors.length - 1) / 2;
        const shape = face === 'shapes' ? colorOf(color, palette) : undefined;
        // A shape's corners reach past its circle.
        const size = shape ? radius * 0.85 : radius;
        const path = pipSpots(count).map(([x, y]) => pipPath(middle + x * spread, y * spread, size, shape));
        return <path key={at} className={tile.pips} d={path.join('')} fill={paint(color)} />;
      })}
    </>
  );
}
