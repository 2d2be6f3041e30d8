import type { ReactNode } from 'react';
import styles from './Board.module.css';

const LENSES = 'M0 -.6A.8 .8 0 1 1 0 .6 .8 .8 0 1 1 0 -.6z';

/** The view through binoculars, with a lens for each half of a tile at the origin. */
export function Binoculars(): ReactNode {
  return (
    <>
      <path className={styles.lenses} d={LENSES} />
      <path className={styles.rim} d={LENSES} />
      <path className={styles.gleam} d="M-1.17 .1q-.03-.24 .06-.4M1.17 -.1q.03 .24-.06 .4" />
    </>
  );
}
