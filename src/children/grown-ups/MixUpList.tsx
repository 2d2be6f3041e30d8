import type { ReactNode } from 'react';
import { Swatch } from '../../ui/tile/Swatch';
import { phrase } from '../../words/phrase';
import { useWords } from '../../words/useWords';
import { DAYS_LOOKED_AT, type MixUp } from './mixUps';
import styles from './progress.module.css';
import { mixedPair } from './wording';

export function MixUpList({ mixUps }: { mixUps: readonly MixUp[] }): ReactNode {
  const { t, text } = useWords();
  const picture = ({ of }: MixUp, number: number): ReactNode =>
    of === 'color' ? <Swatch number={number} /> : <b>{number}</b>;
  return (
    <section className={styles.card} aria-label={t('grownUps.mixUps.title')}>
      <h2>{t('grownUps.mixUps.title')}</h2>
      <p className={styles.quiet}>
        {mixUps.length > 0 ? t('grownUps.mixUps.about', { days: DAYS_LOOKED_AT }) : t('grownUps.mixUps.none')}
      </p>
      <ul className={styles.mixUps}>
        {mixUps.map((one, at) => (
          <li key={at}>
            <span className={styles.pair} aria-hidden>
              {picture(one, one.picked)}
              {picture(one, one.wanted)}
            </span>
            <p>{text(phrase('grownUps.mixUps.one', { ...mixedPair(one), times: one.count }))}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
