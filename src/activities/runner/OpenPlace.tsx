import type { CSSProperties, ReactNode } from 'react';
import { classes } from '../../ui/classes';
import type { Place } from '../boards/arrange';
import styles from './OpenPlace.module.css';

/** Puts a box, `length` sides long, at a place on the felt. */
export function boxAt({ x, y, side, angle }: Place, length = 2): CSSProperties {
  return {
    position: 'absolute',
    left: x - (length * side) / 2,
    top: y - side / 2,
    width: length * side,
    height: side,
    rotate: `${angle}deg`,
    '--side': `${side}px`,
  } as CSSProperties;
}

/** The box of a button over a place. It reaches past a place that is too small to hit. */
export function targetBoxAt(place: Place, minSide: number): CSSProperties {
  const side = Math.max(place.side, minSide);
  const box = boxAt({ ...place, side }, Math.max(1, (2 * place.side) / side));
  return { ...box, borderRadius: 0.14 * side, '--angle': `${place.angle}deg` } as CSSProperties;
}

interface OpenPlaceProps {
  place: Place;
  /** It is where the next tile goes. */
  next?: boolean;
  /** Without one it is left out of what a screen reader reads. */
  label?: string;
  className?: string;
  children?: ReactNode;
}

/** The dashed outline of a tile that is still to come. */
export function OpenPlace({ place, next, label, className, children }: OpenPlaceProps): ReactNode {
  return (
    <div
      className={classes(styles.open, next && styles.next, className)}
      style={boxAt(place)}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {children}
    </div>
  );
}
