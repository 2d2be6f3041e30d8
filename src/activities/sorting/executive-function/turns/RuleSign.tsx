import type { ReactNode } from 'react';
import { INK } from '../../../pictures/parts';
import type { HalfRule } from './halfRules';

const TOP = 'M-.2-.39h.4V0h-.4z';
const BOTTOM = 'M-.2 0h.4v.39h-.4z';
const TALL = 'M-.37-.37h.34v.74h-.34z';
const SHORT = 'M.03.05h.34v.32H.03z';

/** The halves of a standing tile, or a tall block beside a short one. Dots would be taken for a number. */
const SIGNS: Record<HalfRule, { meant: string; other: string; arrow: string }> = {
  top: { meant: TOP, other: BOTTOM, arrow: 'M0-.3l.13.2h-.26z' },
  bottom: { meant: BOTTOM, other: TOP, arrow: 'M0 .3l.13-.2h-.26z' },
  bigger: { meant: TALL, other: SHORT, arrow: 'M-.2-.27l.12.19h-.24z' },
  smaller: { meant: SHORT, other: TALL, arrow: 'M.2.31l.12-.19H.08z' },
};

/** A rule without words, in a unit square around (0, 0). */
export function RuleSign({ rule }: { rule: HalfRule }): ReactNode {
  const { meant, other, arrow } = SIGNS[rule];
  return (
    <g data-rule={rule} strokeWidth={0.035} strokeLinejoin="round">
      <path d={other} fill="var(--tile-face)" stroke={INK} />
      <path d={meant} fill={INK} stroke="var(--ink)" />
      <path d={arrow} fill="#fff" />
    </g>
  );
}
