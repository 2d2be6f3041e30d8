import type { ReactNode } from 'react';
import { Icon } from '../../ui/art/Icon';
import type { Status } from './progress';
import styles from './progress.module.css';

/** A milestone as a stepping stone. Its shape says how it stands, and the words beside it say so too. */
export function Stone({ status }: { status: Status }): ReactNode {
  return (
    <span className={styles.stone} data-status={status} aria-hidden>
      {status === 'learned' && <Icon name="check" />}
      {status === 'working' && <Icon name="play" />}
    </span>
  );
}
