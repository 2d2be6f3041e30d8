import type { ReactNode } from 'react';
import { classes } from '../../ui/classes';
import { useWords } from '../../words/useWords';
import { CASELOAD } from './addresses';
import styles from './Desk.module.css';
import { GoButton } from './GoButton';
import { SyncMark } from './SyncMark';

interface DeskProps {
  title: string;
  subtitle?: string;
  /** The address that the corner button leads to. */
  back?: string;
  actions?: ReactNode;
  tabs?: ReactNode;
  /** What is printed has a heading of its own. */
  ownHeading?: boolean;
  /** Where the mark of sync stands. At the foot, its changing words move nothing that is being typed in. */
  mark?: 'head' | 'foot' | 'none';
  children?: ReactNode;
}

/** A therapist's screen: a white sheet, quieter than the screens for play, that prints as it stands. */
export function Desk(props: DeskProps): ReactNode {
  const { title, subtitle, back = CASELOAD, actions, tabs, ownHeading, mark = 'foot', children } = props;
  const { t } = useWords();
  const backLabel = back === '/' ? 'common.home' : back === CASELOAD ? 'clinic.caseload.title' : 'common.back';
  return (
    <main className={styles.desk}>
      <div className={styles.sheet}>
        <div className={styles.top} data-screen-only={ownHeading ? '' : undefined}>
          <header className={styles.header}>
            <GoButton to={back} icon={back === '/' ? 'home' : 'back'} label={t(backLabel)}>
              <span className={styles.backLabel}>{t(backLabel)}</span>
            </GoButton>
            <div className={classes(styles.titles, mark === 'head' && styles.marked)}>
              <h1>
                <bdi>{title}</bdi>
              </h1>
              {subtitle && <p>{subtitle}</p>}
              {mark === 'head' && <SyncMark />}
            </div>
            {actions && <div className={styles.actions}>{actions}</div>}
          </header>
          {tabs}
        </div>
        {children}
        {mark === 'foot' && <SyncMark />}
      </div>
    </main>
  );
}
