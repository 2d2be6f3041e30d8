import type { ReactNode } from 'react';
import styles from './charts.module.css';

/** The marks differ in shape, so that they can be told apart without color. Each is drawn around (0, 0). */
const MARKS = {
  full: <circle r={8} className={styles.full} />,
  small: <circle r={5} className={styles.full} />,
  hollow: <circle r={7} className={styles.hollow} />,
  diamond: <path d="M0-9L9 0L0 9L-9 0z" className={styles.hollow} />,
  range: <path d="M0-7V7" strokeWidth={10} className={styles.range} />,
  missed: (
    <g className={styles.missed}>
      <rect x={-10} y={-10} width={20} height={20} rx={3} />
      <path d="M-5-5L5 5M5-5L-5 5" />
    </g>
  ),
  wrong: <path d="M0-8L8 6H-8z" className={styles.wrong} />,
  level: <path d="M0-11V11" className={styles.levelLine} />,
  criterion: <path d="M-12 0H12" className={styles.criterion} />,
};

export type MarkName = keyof typeof MARKS;

export function Mark({ name, x, y, scale = 1 }: { name: MarkName; x: number; y: number; scale?: number }): ReactNode {
  return <g transform={`translate(${x} ${y}) scale(${scale})`}>{MARKS[name]}</g>;
}

export function Legend({ labels }: { labels: Partial<Record<MarkName, string | false>> }): ReactNode {
  return (
    <div className={styles.legend}>
      {Object.entries(labels).map(
        ([name, label]) =>
          label && (
            <span key={name}>
              <svg viewBox="-12 -12 24 24" aria-hidden>
                {MARKS[name as MarkName]}
              </svg>
              {label}
            </span>
          ),
      )}
    </div>
  );
}
