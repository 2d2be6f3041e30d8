import type { ReactNode } from 'react';
import { HAND } from '../../ui/art/hand';
import styles from './Choice.module.css';

/** Points at the button that holds it. */
export function PointingHand(): ReactNode {
  return (
    <svg className={styles.hand} viewBox="0 0 48 56" aria-hidden>
      <path d={HAND} />
    </svg>
  );
}
