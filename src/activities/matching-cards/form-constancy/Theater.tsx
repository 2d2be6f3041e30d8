import type { ReactNode } from 'react';
import { span } from '../../boards/counts';
import styles from './Board.module.css';

interface TheaterProps {
  /** How far the stage reaches to each side of the model, and above it, in the model's short sides. */
  reach: number;
  above: number;
  curtains: boolean;
}

const SWAG = 0.5;

/** A spotlight on a wooden floor, between curtains that are drawn back to the edges of the stage. */
export function Theater({ reach, above, curtains }: TheaterProps): ReactNode {
  const inner = Math.max(1.2, reach - 1.1);
  const folds = span(0, 4).map((fold) => inner + fold * 0.26);
  const swags = Math.ceil(reach / SWAG);
  // A low stage loses the valance before the valance hides the model.
  const hem = Math.min(-0.8, 0.14 - above);
  return (
    <>
      <path className={styles.backcloth} d="M-20 -20H20V20H-20z" />
      <path className={styles.floor} d="M-20 .56H20V20H-20z" />
      <path className={styles.beam} d={`M-.7 ${-above}H.7L1.35 .66a1.35 .1 0 0 1-2.7 0z`} />
      {curtains && (
        <g className={styles.curtains}>
          {[1, -1].map((side) => (
            <g key={side} transform={`scale(${side} 1)`}>
              {folds.map((x) => (
                <path
                  key={x}
                  d={`M${x - 0.12} ${-above}Q${x - 0.1} -.3 ${x + 0.14} .15L${x + 0.02} .68H20V${-above}z`}
                />
              ))}
            </g>
          ))}
          <path d={`M${-swags * SWAG} -20V${hem}${`q${SWAG / 2} .24 ${SWAG} 0`.repeat(2 * swags)}V-20z`} />
        </g>
      )}
    </>
  );
}
