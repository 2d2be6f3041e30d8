import { useId, type ComponentProps, type ReactNode } from 'react';
import { useWriter } from '../wording/useWriter';
import { MOST_MINUTES } from '../minutes/saving';
import styles from './paper.module.css';
import { MOST_COUNT, MOST_SECONDS, MOST_TRIALS } from './typedScore';
import type { Field } from './useField';

const LIMITS = { minutes: MOST_MINUTES, trials: MOST_TRIALS, most: MOST_COUNT, hours: MOST_SECONDS / 3600 };
const LONGEST_ENTRY = 24;

type BoxProps = Pick<ComponentProps<'input'>, 'aria-invalid' | 'aria-describedby'> & { 'data-entry': '' };

interface CellProps {
  label: string;
  /** The whole of a label that is cut short. */
  title?: string;
  field: Field<unknown>;
  /** What the entry came to, in words. */
  echo?: string;
  children(boxProps: (box: number) => BoxProps): ReactNode;
}

/** One thing to enter in a row: its name, its boxes, and what they came to or what is wrong with them. */
export function Cell({ label, title, field, echo, children }: CellProps): ReactNode {
  const { t } = useWriter();
  const id = useId();
  const { problem, frame } = field;
  const boxProps = (box: number): BoxProps => ({
    'data-entry': '',
    'aria-invalid': problem?.box === box,
    'aria-describedby': `${id}-said`,
  });
  return (
    <div className={styles.cell} role="group" aria-labelledby={id} {...frame}>
      <p id={id} className={styles.label} title={title}>
        <bdi>{label}</bdi>
      </p>
      <div className={styles.boxes}>{children(boxProps)}</div>
      <p id={`${id}-said`} className={problem ? styles.problem : styles.echo} aria-live="polite">
        {problem ? t(`paper.problem.${problem.problem}`, LIMITS) : echo}
      </p>
    </div>
  );
}

interface TextBoxProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  /** Shown inside the box, above what is typed. */
  caption?: string;
  onChange(text: string): void;
}

export function Box({ caption, onChange, ...input }: TextBoxProps): ReactNode {
  return (
    <label className={styles.box}>
      {caption && <span>{caption}</span>}
      <input
        inputMode="decimal"
        enterKeyHint="next"
        autoComplete="off"
        maxLength={LONGEST_ENTRY}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => onChange(target.value)}
        {...input}
      />
    </label>
  );
}
