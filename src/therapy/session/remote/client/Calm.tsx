import type { ReactNode } from 'react';
import { useSettings } from '../../../../settings/context';
import { Chicken } from '../../../../ui/art/Chicken';
import styles from '../../../../ui/Notice.module.css';

/** A whole screen that says one thing, and has nothing to press. */
export function Calm({ message, children }: { message: string; children?: ReactNode }): ReactNode {
  const { look } = useSettings();
  return (
    <main className={styles.notice}>
      {look === 'playful' && <Chicken className={styles.hen} />}
      <h1 className={styles.message} data-prompt="" aria-live="polite">
        {message}
      </h1>
      {children}
    </main>
  );
}
