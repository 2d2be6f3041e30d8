import type { ReactNode } from 'react';
import { useSettings } from '../settings/context';
import { useWords } from '../words/useWords';
import { goTo } from './address';
import { Chicken } from './art/Chicken';
import { Icon } from './art/Icon';
import { Target } from './input/Target';
import styles from './Notice.module.css';

interface NoticeProps {
  message: string;
  /** The children hold the main button, so Home is a lesser one. */
  hasRemedy?: boolean;
  children?: ReactNode;
}

/** A whole screen that says one thing, and always has a way home. */
export function Notice({ message, hasRemedy, children }: NoticeProps): ReactNode {
  const { t } = useWords();
  const { look } = useSettings();
  return (
    <main className={styles.notice}>
      {look === 'playful' && <Chicken className={styles.hen} />}
      <h1 className={styles.message} role="alert">
        {message}
      </h1>
      {children}
      <Target
        look={hasRemedy ? 'button' : 'accent'}
        className={hasRemedy ? undefined : styles.home}
        onActivate={() => goTo('/')}
      >
        <Icon name="home" />
        {t('common.home')}
      </Target>
    </main>
  );
}
