import type { ReactNode } from 'react';
import { Icon } from '../../../ui/art/Icon';
import { useWords } from '../../../words/useWords';
import styles from './family.module.css';

const MOST_NAMED = 7;

/** Names the days that the therapist has not been sent. */
export function Unsent({ dates, byItself }: { dates: readonly string[]; byItself: boolean }): ReactNode {
  const { t, language } = useWords();
  const named = dates.map((date) =>
    new Date(date).toLocaleDateString(language, { month: 'long', day: 'numeric', timeZone: 'UTC' }),
  );
  if (named.length === 0 && byItself) {
    return (
      <p className={styles.sent}>
        <Icon name="check" />
        {t('practice.family.mailed')}
      </p>
    );
  }
  if (named.length === 0) return <p>{t('practice.family.allSent')}</p>;
  if (named.length > MOST_NAMED) {
    return <p>{t('practice.family.manyUnsent', { days: named.length, first: named[0], last: named.at(-1) })}</p>;
  }
  return <p>{t(byItself ? 'practice.family.waiting' : 'practice.family.unsent', { days: named.join(', ') })}</p>;
}
