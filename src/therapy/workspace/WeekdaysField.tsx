import type { ReactNode } from 'react';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { useTyped } from './useTyped';
import styles from './WeekdaysField.module.css';

const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7] as const;

interface WeekdaysFieldProps {
  label: string;
  /** Monday is 1 and Sunday is 7. */
  value: readonly number[];
  /** It may give a promise of saving them. */
  onChange(weekdays: number[]): unknown;
}

/** Any of the seven days, each a button that goes on and off. */
export function WeekdaysField({ label, value, onChange }: WeekdaysFieldProps): ReactNode {
  const { t } = useWords();
  // A second tap can come before the first is saved.
  const typed = useTyped(value.join(''));
  const isOn = (weekday: number): boolean => typed.text.includes(String(weekday));
  function toggle(weekday: number): void {
    const weekdays = WEEKDAYS.filter((one) => isOn(one) !== (one === weekday));
    typed.type(weekdays.join(''), Promise.resolve(onChange(weekdays)));
  }
  return (
    <fieldset className={styles.field}>
      <legend>{label}</legend>
      <div className={styles.days}>
        {WEEKDAYS.map((weekday) => (
          <Target
            key={weekday}
            label={t(`today.weekday.${weekday}`)}
            selected={isOn(weekday)}
            onActivate={() => toggle(weekday)}
          >
            {t(`today.weekdayShort.${weekday}`)}
          </Target>
        ))}
      </div>
    </fieldset>
  );
}
