import type { ReactNode } from 'react';
import { useWords } from '../../words/useWords';
import styles from './PaperPage.module.css';

interface PaperPageProps {
  title: string;
  /** Beside the title. */
  aside?: ReactNode;
  foot?: ReactNode;
  kind?: 'sheet' | 'key';
  children: ReactNode;
}

/** One page of a printout. Its size is fixed, so nothing can spill onto the next. */
export function PaperPage({ title, aside, foot, kind = 'sheet', children }: PaperPageProps): ReactNode {
  const { t } = useWords();
  return (
    <div className={styles.slot}>
      <div className={styles.paper}>
        <article className={styles.page} data-page={kind}>
          <div className={styles.head}>
            <h2>{title}</h2>
            {aside}
          </div>
          <div className={styles.body}>{children}</div>
          <div className={styles.foot}>
            <div>{foot}</div>
            <b>{t('print.maker')}</b>
          </div>
        </article>
      </div>
    </div>
  );
}

/** A word and a line to write on. */
export function Blank({ label }: { label: string }): ReactNode {
  return <span className={styles.blank}>{label}</span>;
}
