import type { ReactNode } from 'react';
import { Page } from '../../ui/Page';
import styles from './lock.module.css';

/** A screen that stands in place of the therapist's. */
export function LockPage({ title, back, children }: { title: string; back?: string; children: ReactNode }): ReactNode {
  return (
    <Page title={title} back={back}>
      <div className={styles.card}>{children}</div>
    </Page>
  );
}
