import type { ReactNode } from 'react';
import { HAND } from '../../ui/art/hand';
import { classes } from '../../ui/classes';
import styles from './Choice.module.css';

/** Points at the button that holds it: `fromAbove` at the foot of the screen, where there is no room below. */
export function PointingHand({ fromAbove }: { fromAbove?: boolean }): ReactNode {
  return (
    <svg className={classes(styles.hand, fromAbove && styles.fromAbove)} viewBox="0 0 48 56" aria-hidden>
      <path d={HAND} />
    </svg>
  );
}
