import type { ReactNode } from 'react';
import styles from './session.module.css';

/** A whole screen, with the therapist's strip at its side or below it. */
export function Frame({ strip, children }: { strip: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className={styles.frame}>
      {children}
      {strip}
    </div>
  );
}
