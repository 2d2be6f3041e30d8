import type { ReactNode } from 'react';
import { tileOf } from '../../../tiles/tile';
import { DominoShape } from '../../../ui/tile/Domino';
import type { MathDials } from './levels';
import { SIGNS, type Pair } from './problem';

const STROKES: Record<string, string> = {
  '+': 'M-1 0H1M0-1V1',
  '−': 'M-1 0H1',
  '×': 'M-.8-.8.8.8M.8-.8-.8.8',
  '=': 'M-1-.45H1M-1 .45H1',
};

interface SignProps {
  sign: string;
  x?: number;
  /** Half its width. */
  size?: number;
  color?: string;
}

/** Drawn, since a font's signs are thin and sit off center. */
export function Sign({ sign, x = 0, size = 0.14, color = 'currentColor' }: SignProps): ReactNode {
  return (
    <path
      d={STROKES[sign]}
      transform={`translate(${x} 0) scale(${size})`}
      stroke={color}
      strokeWidth={0.46}
      strokeLinecap="round"
    />
  );
}

/** A number around (`x`, `y`), in a drawing whose unit is a half tile. */
export function Figure({
  x = 0,
  y = 0,
  size,
  children,
}: {
  x?: number;
  y?: number;
  size: number;
  children: ReactNode;
}): ReactNode {
  return (
    <text
      transform={`translate(${x} ${y}) scale(${size / 100})`}
      y={34}
      fill="currentColor"
      fontSize={100}
      fontWeight={700}
      textAnchor="middle"
    >
      {children}
    </text>
  );
}

interface TermProps {
  pair: Pair;
  dials: Pick<MathDials, 'task' | 'numerals'>;
  flat?: boolean;
  picture?: boolean;
}

/** A tile with the sign between its halves. Numerals have no color, which would stand for their numbers. */
export function Term({ pair, dials: { task, numerals }, ...look }: TermProps): ReactNode {
  // Among pips a round sign would be counted as one more, so it sits on the edge, and a plain sum has none.
  const signed = numerals || SIGNS[task] !== '+';
  return (
    <>
      <DominoShape
        tile={tileOf(...pair)}
        angle={pair[0] > pair[1] ? 180 : 0}
        face={numerals ? 'numerals' : undefined}
        colored={!numerals}
        {...look}
      />
      {signed && (
        <g transform={numerals ? undefined : 'translate(0 -0.48) scale(0.85)'} data-sign={SIGNS[task]}>
          <circle r={0.18} fill="var(--accent)" stroke="var(--on-accent)" strokeWidth={0.025} />
          <Sign sign={SIGNS[task]} size={0.1} color="var(--on-accent)" />
        </g>
      )}
    </>
  );
}
