import type { ReactNode } from 'react';
import { Icon } from '../art/Icon';
import { Target } from '../input/Target';
import styles from './fields.module.css';

export interface OptionsProps<Value> {
  label: string;
  value: Value | undefined;
  options: readonly { value: Value; label: string }[];
  onChange(value: Value): void;
}

/** One of a few values, as buttons that every input method reaches. */
export function Options<Value>({ label, value, options, onChange }: OptionsProps<Value>): ReactNode {
  return (
    <fieldset className={styles.group}>
      <legend className={styles.label}>{label}</legend>
      <div className={styles.options}>
        {options.map((option, index) => (
          <Target key={index} selected={option.value === value} onActivate={() => onChange(option.value)}>
            {option.value === value && <Icon name="check" />}
            {option.label}
          </Target>
        ))}
      </div>
    </fieldset>
  );
}

/** One of many values, as the device's own list. */
export function Select<Value>({ label, value, options, onChange }: OptionsProps<Value>): ReactNode {
  return (
    <label className={styles.field}>
      <span className={styles.label}>{label}</span>
      <select
        className={styles.input}
        value={options.findIndex((option) => option.value === value)}
        onChange={(event) => {
          const chosen = options[Number(event.target.value)];
          if (chosen) onChange(chosen.value);
        }}
      >
        {options.map((option, index) => (
          <option key={index} value={index}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Toggle({
  label,
  on,
  onChange,
}: {
  label: string;
  on: boolean;
  onChange(on: boolean): void;
}): ReactNode {
  return (
    <Target look="bare" className={styles.toggle} role="checkbox" aria-checked={on} onActivate={() => onChange(!on)}>
      <span className={styles.tick}>{on && <Icon name="check" />}</span>
      {label}
    </Target>
  );
}
