import type { ReactNode } from 'react';
import { PAD_GAP, type Pad } from '../boards/answerPad';
import styles from './AnswerPad.module.css';
import { Choice } from './Choice';

interface AnswerPadProps {
  pad: Pad;
  answers: readonly { id: string; text: string }[];
  /** The right answer, once it has been given. */
  given?: string;
}

/** Numerals or words to answer with, as big as their buttons allow. */
export function AnswerPad({ pad: { columns, button }, answers, given }: AnswerPadProps): ReactNode {
  const letters = Math.max(...answers.map(({ text }) => text.length));
  const size = Math.min(button.height * (letters > 2 ? 0.42 : 0.62), (button.width - 16) / (letters * 0.58));
  const style = { ...button, fontSize: `max(var(--text-body), ${size}px)` };
  return (
    <div
      className={styles.pad}
      style={{ gap: PAD_GAP, bottom: PAD_GAP * 1.5, width: columns * (button.width + PAD_GAP) }}
    >
      {answers.map(({ id, text }) => (
        <Choice
          key={id}
          id={id}
          look={id === given ? 'accent' : 'button'}
          className={id === given ? styles.given : styles.answer}
          style={style}
        >
          {text}
        </Choice>
      ))}
    </div>
  );
}
