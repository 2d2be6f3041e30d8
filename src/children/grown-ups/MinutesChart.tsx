import type { ReactNode } from 'react';
import { useWords } from '../../words/useWords';
import type { DayOfPlay } from './minutes';
import styles from './progress.module.css';
import { dayName } from './wording';

/** Bars are drawn against at least this many minutes, so that a short day looks short. */
const LEAST_TOP = 10;

export function MinutesChart({ days }: { days: readonly DayOfPlay[] }): ReactNode {
  const { t, language } = useWords();
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) return null;
  const top = Math.max(LEAST_TOP, ...days.map(({ minutes }) => minutes));
  return (
    <section className={styles.card} aria-label={t('grownUps.minutes.title')}>
      <h2>{t('grownUps.minutes.title')}</h2>
      <p className={styles.quiet}>
        {t('grownUps.minutes.range', { from: dayName(first.day, language), to: dayName(last.day, language) })}
      </p>
      <ol className={styles.days}>
        {days.map(({ day, minutes }) => (
          <li key={day} aria-hidden={minutes === 0}>
            <span className="visually-hidden">
              {t('grownUps.minutes.day', { day: dayName(day, language), minutes })}
            </span>
            <b aria-hidden>{minutes || ''}</b>
            <span className={styles.bar} style={{ height: `${(4.5 * minutes) / top}em` }} />
            <span aria-hidden>
              {new Date(day).toLocaleDateString(language, { weekday: 'narrow', timeZone: 'UTC' })}
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}
