import type { ReactNode } from 'react';
import styles from './inviting.module.css';

/** The digits that both devices show. Spaces have them read out one by one. */
export function CheckDigits({ digits }: { digits: string }): ReactNode {
  return (
    <p className={styles.check} data-check="" translate="no">
      {[...digits].join(' ')}
    </p>
  );
}
