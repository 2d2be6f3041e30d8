import type { ReactNode } from 'react';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { useWriter } from '../wording/useWriter';
import { weekdayName } from '../wording/clientText';
import { addDays, weekdayOf } from '../workspace/days';
import { weekOf } from './schedule';
import type { ChosenDay } from './useDay';
import styles from './WeekStrip.module.css';

/** The chosen day as a heading, with the other days of its week and the weeks on either side. */
export function WeekStrip({ day, today, choose, used }: ChosenDay & { used: ReadonlySet<number> }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const dateOf = (one: string): string => writer.day(one, one.slice(0, 4) === today.slice(0, 4) ? 'long' : 'full');
  const inFull = (one: string): string =>
    t('today.day.dated', { weekday: weekdayName(writer, weekdayOf(one)), date: dateOf(one) });

  return (
    <div className={styles.week}>
      <h2 aria-live="polite">
        {day === today ? t('today.day.today') : weekdayName(writer, weekdayOf(day))}{' '}
        <span>{day === today ? inFull(day) : dateOf(day)}</span>
      </h2>
      <Target look="quiet" keypad label={t('today.day.weekBefore')} onActivate={() => choose(addDays(day, -7))}>
        <Icon name="back" />
      </Target>
      <div className={styles.days} role="group" aria-label={t('today.day.week')}>
        {weekOf(day, used, today).map((one) => (
          <Target
            key={weekdayOf(one)}
            look="bare"
            label={inFull(one)}
            aria-description={one === today ? t('today.day.today') : undefined}
            className={one === today ? styles.today : undefined}
            selected={one === day}
            onActivate={() => choose(one)}
          >
            <strong>{weekdayName(writer, weekdayOf(one), 'short')}</strong>
            {Number(one.slice(8))}
          </Target>
        ))}
      </div>
      <Target look="quiet" keypad label={t('today.day.weekAfter')} onActivate={() => choose(addDays(day, 7))}>
        <Icon name="next" />
      </Target>
    </div>
  );
}
