import type { ReactNode } from 'react';
import { Swatch } from '../../ui/tile/Swatch';
import type { Place } from '../boards/arrange';
import { boxAt } from '../runner/OpenPlace';
import styles from './Board.module.css';
import type { SequenceState } from './rules';

/** The rule as a picture above the line: stair steps for an order, and the colors so far for a pattern. */
export function Guide({ state, places }: { state: SequenceState; places: readonly Place[] }): ReactNode {
  const { pattern, line, gaps, filled } = state;
  return places.map((place, at) => {
    // A swatch sits over the half that has its color.
    const x = place.x - (pattern === 'colors' && place.angle === 0 ? place.side / 2 : 0);
    const box = boxAt(
      { ...place, x, side: place.side * 0.52, angle: 0 },
      pattern === 'colors' ? 1 : place.angle ? 1.9 : 3.8,
    );
    const rank = pattern === 'down' ? line.length - at : at + 1;
    const known = !gaps.slice(filled).includes(at);
    return (
      <div key={at} className={styles.guide} style={box} aria-hidden>
        {pattern !== 'colors' ? (
          <span className={styles.step} style={{ height: `${(100 * rank) / line.length}%` }} />
        ) : (
          known && <Swatch number={line[at]?.[0] ?? 0} />
        )}
      </div>
    );
  });
}
