import type { ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { classes } from '../../../ui/classes';
import { PatternTile, type PatternTileProps } from '../model-and-choices/PatternTile';
import { useScenery } from '../model-and-choices/useScenery';
import styles from './Guise.module.css';
import type { Guise } from './guises';

interface GuisedTileProps extends Pick<PatternTileProps, 'face' | 'ring' | 'flat' | 'picture'> {
  guise: Guise;
  /** Drawn over the tile, and turned with it. */
  children?: ReactNode;
}

/** Pip shapes go by the color that has them under the `shapes` face. */
const PIP_SHAPES = { round: 'round', square: 'purple', star: 'yellow', cross: 'orange' } as const;

const TEXTURES: Partial<Record<Guise['material'], string>> = {
  wood: 'M-.94 -.3q.5-.12 1-.02t.88-.04M-.96 -.1q.4 .1 .9 0t1.02 .02M-.96 .14q.6-.1 1.1 0t.82-.02M-.92 .35q.4 .08 .9 0t.94 .02',
  stone: 'M-.66 -.48l.05 .2-.08 .14M.3 .48l.07-.2-.05-.14M.98 -.16l-.2 .04-.12-.06M-.98 .2l.16-.06 .14 .05',
};

/** A slanted tile is foreshortened too, and stays within the circle that a flat one needs. */
function transformOf({ scale, angle, slant }: Guise): string {
  const [along, across] = slant === 0 ? [1, 1] : [0.92, 0.84];
  return `rotate(${angle}deg) skewX(${slant}deg) scale(${scale * along}, ${scale * across})`;
}

/** A tile in a guise. It has no pip colors, which would be the same in every guise. */
export function GuisedTile({ guise, flat, children, ...tile }: GuisedTileProps): ReactNode {
  const { material, pips, angle } = guise;
  const textured = useScenery() !== 'none';
  const bright = useSettings().brightPips !== 'off';
  return (
    <g
      className={classes(styles.guise, styles[material], bright && styles.bright)}
      style={{ transform: transformOf(guise) }}
    >
      <PatternTile
        {...tile}
        pips={PIP_SHAPES[pips]}
        turnedBy={angle}
        flat={flat || material === 'outline'}
        hollow={material === 'outline'}
        colored={false}
      >
        {textured && <path className={styles.texture} d={TEXTURES[material]} />}
        <rect className={styles.border} x={-0.97} y={-0.47} width={1.94} height={0.94} rx={0.12} />
      </PatternTile>
      {children}
    </g>
  );
}
