import type { ReactNode } from 'react';
import { Icon } from '../../ui/art/Icon';
import { TextField } from '../../ui/fields/TextField';
import { Target } from '../../ui/input/Target';
import { useWriter } from '../wording/useWriter';
import { localDay } from '../workspace/days';
import styles from './paper.module.css';
import { dayProblem, FIRST_DAY, nearestDay } from './paperDays';

interface DayPickerProps {
  day: string;
  /** The weekdays that its buttons step through. */
  weekdays: readonly number[];
  onChange(day: string): void;
  children?: ReactNode;
}

export function DayPicker({ day, weekdays, onChange, children }: DayPickerProps): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const today = localDay();
  const problem = dayProblem(day, today);
  const [before, after] = problem ? [] : [nearestDay(day, -1, weekdays), nearestDay(day, 1, weekdays)];
  const later = after && after < today ? after : today;
  return (
    <div className={styles.picker}>
      <div className={styles.date}>
        <TextField
          type="date"
          label={t('paper.day')}
          value={day}
          problem={problem && t(`paper.dayProblem.${problem}`, { first: writer.day(FIRST_DAY, 'full') })}
          onChange={onChange}
        />
      </div>
      <div className={styles.steps}>
        {before && (
          <Target aria-description={t('paper.before')} onActivate={() => onChange(before)}>
            <Icon name="back" />
            {writer.day(before, 'weekday')}
          </Target>
        )}
        {day !== today && (
          <Target aria-description={t('paper.after')} onActivate={() => onChange(later)}>
            {later === today ? t('paper.today') : writer.day(later, 'weekday')}
            <Icon name="next" />
          </Target>
        )}
      </div>
      {children}
    </div>
  );
}
