import { useId, useState, type ReactNode } from 'react';
import styles from './TextBox.module.css';

interface TextBoxProps {
  label: string;
  hideLabel?: boolean;
  text: string;
  onChange(text: string): void;
}

/** A box that grows with its text, and prints as plain text. */
export function TextBox({ label, hideLabel, text, onChange }: TextBoxProps): ReactNode {
  const id = useId();
  return (
    <div>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : styles.label}>
        {label}
      </label>
      <div className={styles.box}>
        <p dir="auto">{text}</p>
        <textarea id={id} dir="auto" rows={2} value={text} onChange={(event) => onChange(event.target.value)} />
      </div>
    </div>
  );
}

/** Saves at every key, since the workspace may lock at any time. Give it a `key` for each record. */
export function SavedTextBox({ text, onChange, ...rest }: TextBoxProps): ReactNode {
  // The stored text lags behind the typing, and would move the caret.
  const [typed, setTyped] = useState<string>();
  return (
    <TextBox
      {...rest}
      text={typed ?? text}
      onChange={(next) => {
        setTyped(next);
        onChange(next);
      }}
    />
  );
}
