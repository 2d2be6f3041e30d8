import type { ReactNode } from 'react';
import styles from './minutes.module.css';

/** How much of what is due has been given. The figures beside it say the same. */
export function GivenBar({ given, due }: { given: number; due?: number }): ReactNode {
  if (!due) return null;
  return (
    <span className={styles.bar} aria-hidden>
      <span style={{ width: `${Math.min(100, (100 * given) / due)}%` }} />
    </span>
  );
}
