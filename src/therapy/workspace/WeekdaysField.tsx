import type { ReactNode } from 'react';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import styles from './WeekdaysField.module.css';

const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7] as const;

interface WeekdaysFieldProps {
  label: string;
  /** Monday is 1 and Sunday is 7. */
  value: readonly number[];
  onChange(weekdays: number[]): void;
}

/** Any of the seven days, each a button that goes on and off. */
export function WeekdaysField({ label, value, onChange }: WeekdaysFieldProps): ReactNode {
  const { t } = useWords();
  return (
    <fieldset className={styles.field}>
      <legend>{label}</legend>
      <div className={styles.days}>
        {WEEKDAYS.map((weekday) => (
          <Target
            key={weekday}
            label={t(`today.weekday.${weekday}`)}
            selected={value.includes(weekday)}
            onActivate={() => onChange(WEEKDAYS.filter((one) => value.includes(one) !== (one === weekday)))}
          >
            {t(`today.weekdayShort.${weekday}`)}
          </Target>
        ))}
      </div>
    </fieldset>
  );
}
