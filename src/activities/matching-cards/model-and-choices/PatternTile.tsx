import type { ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { COLOR_VALUES, colorOf, type ColorName } from '../../../tiles/colors';
import { pipRadius } from '../../../tiles/pips';
import { tileOf } from '../../../tiles/tile';
import { brightValue } from '../../../ui/theme/bright';
import { DominoShape, type DominoLook } from '../../../ui/tile/Domino';
import { pipPath } from '../../../ui/tile/pipShapes';
import styles from './parts.module.css';
import { cellsOf, centerOf, countOf, EVERY_CELL, HALVES, type Face } from './patterns';

export interface PatternTileProps extends Pick<DominoLook, 'ring' | 'flat' | 'turnedBy' | 'picture'> {
  face: Face;
  colored: boolean;
  /** The shape of every pip, named by the color that has it, or round. Left out, the settings decide. */
  pips?: ColorName | 'round';
  /** Bright pips are drawn as rings. Others take their fill from the style round them. */
  hollow?: boolean;
  /** The only cells that are drawn. */
  showing?: Face;
  /** Drawn on the tile, under its pips. */
  children?: ReactNode;
}

const BLANK = tileOf(0, 0);
/** Pips with corners are drawn this much smaller, so that neighbors do not run together. */
const APART = 0.88;
const ALL: Face = [EVERY_CELL, EVERY_CELL];

/** A tile whose pips may lie in any cell, 2 × 1 around the origin. It never has numerals, since the task is its form. */
export function PatternTile(props: PatternTileProps): ReactNode {
  const { face, colored, pips, hollow, showing = ALL, picture, children, ...body } = props;
  const { palette, brightPips, face: chosenFace } = useSettings();
  return (
    <g data-tile={picture ? undefined : tileOf(countOf(face[0]), countOf(face[1])).id}>
      <DominoShape tile={BLANK} face="pips" picture {...body} />
      {children}
      {HALVES.map((half) => {
        const number = countOf(face[half]);
        const color = colored ? colorOf(number, palette) : undefined;
        const shape = pips ?? (chosenFace === 'shapes' ? color : undefined);
        const outline = shape === 'round' ? undefined : shape;
        const radius = pipRadius(number) * (pips && outline ? APART : 1);
        const fill = brightPips === 'off' ? color && COLOR_VALUES[color] : brightValue(brightPips);
        const paths = cellsOf(face[half] & showing[half]).map((cell) =>
          pipPath(...centerOf(half, cell), radius, outline),
        );
        const style = hollow && fill ? { fill: 'none', stroke: fill } : { fill };
        return <path key={half} className={styles.pips} style={style} d={paths.join('')} data-pips="" />;
      })}
    </g>
  );
}
