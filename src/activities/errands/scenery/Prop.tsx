import type { CSSProperties, ReactNode } from 'react';
import { OUTLINE } from '../../../ui/art/Chicken';
import { classes } from '../../../ui/classes';
import type { Square } from './places';
import styles from './scenery.module.css';

export const boxOf = ({ left, top, side }: Square): CSSProperties => ({ left, top, width: side, height: side });

interface PropProps {
  place: Square;
  /** The side of the square that it is drawn in. */
  units?: number;
  className?: string;
  children: ReactNode;
}

/** An outlined drawing that stands on the felt. */
export function Prop({ place, units = 200, className, children }: PropProps): ReactNode {
  return (
    <svg className={classes(styles.prop, className)} style={boxOf(place)} viewBox={`0 0 ${units} ${units}`} aria-hidden>
      <g {...OUTLINE} strokeWidth="3">
        {children}
      </g>
    </svg>
  );
}
