import type { ReactNode } from 'react';
import { Thing, type ThingName } from '../../../ui/art/Thing';
import { INK } from '../../pictures/parts';
import type { Errand } from '../errand';
import styles from './QuizBoard.module.css';

// A card is 100 high here, and reaches `half` to each side of the origin.

const nest = (half: number): ReactNode => (
  <>
    <path d={`M${-half - 12} 34H${half + 12}q0 38-42 38H${30 - half}q-42 0-42-38z`} fill="#a8703a" />
    <path
      d={`M${6 - half} 61q14 5 28 4M${half - 34} 65q14 1 28-4M${-half - 12} 34l-2-9M${half + 12} 34l2-9`}
      fill="none"
    />
  </>
);

const raft = (half: number): ReactNode => (
  <>
    <ellipse cy={56} rx={half + 14} ry={17} fill="#74c0e0" />
    <path d={`M${14 - half} 64q7 4 14 0M${half - 28} 64q7 4 14 0`} fill="none" stroke="#fff" />
  </>
);

const cart = (half: number): ReactNode => (
  <>
    <rect x={-half - 8} y={40} width={2 * half + 16} height={23} rx={6} fill="#d9573b" />
    {[22 - half, half - 22].map((x) => (
      <g key={x}>
        <circle cx={x} cy={64} r={12} fill="#f7bc45" />
        <circle cx={x} cy={68} r={1.5} />
      </g>
    ))}
  </>
);

const plate = (half: number): ReactNode => (
  <>
    <ellipse cy={54} rx={half + 13} ry={17} fill="#fff" />
    <ellipse cy={53} rx={half + 6} ry={11} fill="none" stroke="#5b9bd5" />
  </>
);

const cloud = (half: number): ReactNode => (
  <path
    d={`M${4 - half} 30a17 17 0 0 0 0 34q12 12 26 3q${half - 30} 12 ${2 * half - 60} 0q14 9 26-3a17 17 0 0 0 0-34z`}
    fill="#fff"
  />
);

const UNDER: Partial<Record<Errand['thing'], typeof nest>> = {
  egg: nest,
  duck: raft,
  apple: cart,
  berry: plate,
  star: cloud,
  balloon: cart,
};
const ON_TOP: Partial<Record<Errand['thing'], ThingName>> = { seed: 'chick', flower: 'butterfly' };

/** What a card to choose stands in, or who sits on it. It goes with the errand, and is the same for every card. */
export function Holder({ errand, faces, glad }: { errand: Errand; faces: number; glad: boolean }): ReactNode {
  const [half, rider] = [faces * 50, ON_TOP[errand.thing]];
  return (
    <svg className={styles.holder} viewBox={`${-half} -50 ${2 * half} 100`} aria-hidden>
      <g stroke={INK} strokeWidth={2.2} strokeLinecap="round" strokeLinejoin="round">
        {UNDER[errand.thing]?.(half)}
      </g>
      {rider && (
        <g className={styles.rider} data-glad={glad || undefined}>
          <Thing name={rider} x={-19} y={-85} width={38} height={38} />
        </g>
      )}
    </svg>
  );
}
