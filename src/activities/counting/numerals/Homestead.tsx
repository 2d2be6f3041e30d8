import type { ReactNode } from 'react';
import { OUTLINE } from '../../../ui/art/Chicken';
import { PAINT } from '../../../ui/art/paints';
import { Thing } from '../../../ui/art/Thing';
import type { Errand } from '../../errands/errand';
import styles from './Board.module.css';

type Home = 'coop' | 'mailbox' | 'wagon' | 'boat';

const HOME_OF: Record<Errand['thing'], Home> = {
  egg: 'coop',
  duck: 'boat',
  apple: 'wagon',
  seed: 'wagon',
  flower: 'mailbox',
  balloon: 'mailbox',
  berry: 'wagon',
  star: 'coop',
};

const COLORS = [PAINT.red, PAINT.blue, PAINT.teal, PAINT.orange, PAINT.purple, PAINT.rose];

// Each is drawn in a square of 100, around a card that reaches from 21 to 79 across and from 27 to 85 down.

const DRAWINGS: Record<Home, ReactNode> = {
  coop: (
    <>
      <path d="M17 88v10h8V88m50 0v10h8V88" fill={PAINT.wood} />
      <path d="M12 28 50 6l38 22v63H12z" fill="currentColor" />
      <path d="M2 28 50 0l48 28-4 7L50 9 6 35z" fill={PAINT.cream} />
      <circle cx="50" cy="19" r="4.5" fill={PAINT.glow} />
    </>
  ),
  mailbox: (
    <>
      <path d="M43 88h14v12H43z" fill={PAINT.wood} />
      <g className={styles.flag}>
        <path d="M92 62V32h-4v30z" fill={PAINT.cream} />
        <path d="M92 32h9v11h-9z" fill={PAINT.gold} />
      </g>
      <path d="M13 90V36Q13 6 50 6t37 30v54z" fill="currentColor" />
      <rect x="35" y="15" width="30" height="6" rx="3" fill={PAINT.shade} />
    </>
  ),
  wagon: (
    <>
      <path d="M-5 82h110" strokeWidth="4" />
      <rect x="10" y="18" width="80" height="71" rx="6" fill="currentColor" />
      <rect x="5" y="12" width="90" height="9" rx="4.5" fill={PAINT.cream} />
      {[22, 78].map((x) => (
        <g key={x}>
          <circle cx={x} cy="91" r="9" fill={PAINT.gold} />
          <circle cx={x} cy="91" r="1.5" />
        </g>
      ))}
    </>
  ),
  boat: (
    <>
      <ellipse cx="50" cy="96" rx="54" ry="8" fill={PAINT.water} />
      <path d="M50 24V1l22 7-22 8" fill={PAINT.gold} />
      <rect x="16" y="22" width="68" height="68" rx="11" fill="currentColor" />
      <path d="M1 80q10 6 20 6h58q10 0 20-6-4 19-22 19H23Q5 99 1 80z" fill={PAINT.wood} />
    </>
  ),
};

/** What carries a number. All on a board are alike, and the right one has a chick inside. */
export function Homestead({ errand: { thing, hen }, found }: { errand: Errand; found: boolean }): ReactNode {
  return (
    <svg
      className={styles.home}
      viewBox="0 0 100 100"
      color={COLORS[hen % COLORS.length]}
      aria-hidden
      data-found={found || undefined}
    >
      {found && (
        <g className={styles.peep}>
          <Thing name="chick" x={2} y={-12} width={34} height={34} />
        </g>
      )}
      <g {...OUTLINE} strokeWidth="1.8">
        {DRAWINGS[HOME_OF[thing]]}
      </g>
    </svg>
  );
}
