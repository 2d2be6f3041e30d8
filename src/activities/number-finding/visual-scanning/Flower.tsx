import type { ComponentProps, ReactNode } from 'react';
import { INK } from '../../pictures/parts';

const PETALS = [0, 72, 144, 216, 288];

/** What grows where a tile was found. It can be nested in another `<svg>`. */
export function Flower(box: ComponentProps<'svg'>): ReactNode {
  return (
    <svg viewBox="-50 -50 100 100" stroke={INK} strokeWidth="3.5" strokeLinejoin="round" aria-hidden {...box}>
      <path d="M0 0Q46 6 42 42 6 46 0 0Q-6 46-42 42-46 6 0 0" fill="#58b368" />
      {PETALS.map((turn) => (
        <ellipse key={turn} cy="-24" rx="15" ry="20" fill="#f59a86" transform={`rotate(${turn})`} />
      ))}
      <circle r="13" fill="var(--accent)" />
    </svg>
  );
}
