import type { ReactNode } from 'react';
import styles from './Yard.module.css';

/** How wide the stage must be, in the model's short sides, for the coop and the tree to be seen whole. */
const ROOM_FOR_PROPS = 6.25;

/** The yard behind the model: flat and pale, so that it is no ground to search. */
export function Yard({ width }: { width: number }): ReactNode {
  return (
    <>
      <path className={styles.sky} d="M-20 -20H20V20H-20z" />
      <path className={styles.hills} d="M-20 .1H-7Q-4.5 -.7-2 0T3 -.1 8 .1H20V20H-20z" />
      <path className={styles.grass} d="M-20 .42H20V20H-20z" />
      {width > ROOM_FOR_PROPS && (
        <g className={styles.props}>
          <path className={styles.coop} d="M-2.95 .5V-.2L-2.5 -.58-2.05 -.2V.5z" />
          <path className={styles.door} d="M-2.66 .5V.14a.16 .16 0 0 1 .32 0V.5z" />
          <path className={styles.roof} d="M-3.08 -.17-2.5 -.7-1.92 -.17-2 -.08-2.5 -.53-3 -.08z" />
          <path className={styles.roof} d="M2.43 .52 2.46 -.1H2.58L2.61 .52z" />
          <path
            className={styles.leaves}
            d="M2.25 .02a.27 .27 0 0 1-.06-.52 .34 .34 0 0 1 .66 0 .27 .27 0 0 1-.06 .52z"
          />
        </g>
      )}
    </>
  );
}
