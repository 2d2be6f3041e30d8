import { memo, type ReactNode } from 'react';
import { COLOR_VALUES } from '../../tiles/colors';
import { seededRandom } from '../../tiles/random';
import type { BoardLimits } from '../contract';

const PIXELS_A_MARK = 2600;
const SHAPES = ['M-14 0H14M0-14V14', 'M-18 6q9-22 18-6t18-6', 'M-14 11 0-13 14 11z', 'M-12-12h24v24h-24z'];
const COLORS = Object.values(COLOR_VALUES);

/** A busy ground, for figure-ground work. It has no pips, so nothing in it is an answer. */
export const Clutter = memo(function Clutter({
  limits,
  className,
}: {
  limits: BoardLimits;
  className?: string;
}): ReactNode {
  const random = seededRandom(0);
  return (
    <svg className={className} fill="none" strokeWidth={5} strokeLinecap="round" opacity={0.6} aria-hidden>
      {Array.from({ length: Math.round((limits.width * limits.height) / PIXELS_A_MARK) }, (_, index) => (
        <path
          key={index}
          d={random.pick(SHAPES)}
          stroke={random.pick(COLORS)}
          transform={`translate(${random.int(0, limits.width)} ${random.int(0, limits.height)}) rotate(${random.int(0, 359)})`}
        />
      ))}
    </svg>
  );
});
