import { useId, useState, type ReactNode } from 'react';
import { LONGEST_TEXT } from '../../storage/records/fields';
import { useWords } from '../../words/useWords';
import styles from './TextBox.module.css';

interface TextBoxProps {
  label: string;
  hideLabel?: boolean;
  text: string;
  onChange(text: string): void;
}

/** A box that grows with its text, and prints as plain text. A text that is already too long can still be shortened. */
export function TextBox({ label, hideLabel, text, onChange }: TextBoxProps): ReactNode {
  const { t } = useWords();
  const id = useId();
  const [refused, setRefused] = useState(false);

  function change(next: string): void {
    const tooLong = next.length > Math.max(LONGEST_TEXT, text.length);
    setRefused(tooLong);
    if (!tooLong) onChange(next);
  }

  return (
    <div>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : styles.label}>
        {label}
      </label>
      <div className={styles.box}>
        <p dir="auto">{text}</p>
        <textarea id={id} dir="auto" rows={2} value={text} onChange={(event) => change(event.target.value)} />
      </div>
      {refused && (
        <p role="alert" className={styles.refused} data-screen-only>
          {t('records.textTooLong', { most: LONGEST_TEXT })}
        </p>
      )}
    </div>
  );
}
