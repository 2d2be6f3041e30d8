import type { ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { COLOR_VALUES, colorOf } from '../../tiles/colors';
import { classes } from '../classes';
import styles from './Domino.module.css';
import { pipPath } from './pipShapes';

/** One big pip in a number's color, and in that color's shape under the `shapes` face. */
export function Swatch({ number, className }: { number: number; className?: string }): ReactNode {
  const { palette, face } = useSettings();
  const color = colorOf(number, palette);
  const shape = face === 'shapes' ? color : undefined;
  return (
    <svg className={classes(styles.box, className)} viewBox="-0.5 -0.5 1 1" aria-hidden>
      <path
        className={styles.swatch}
        d={pipPath(0, 0, shape ? 0.42 : 0.47, shape)}
        fill={color ? COLOR_VALUES[color] : 'none'}
      />
    </svg>
  );
}
