import type { ReactNode } from 'react';
import { Half } from '../../../../ui/tile/Domino';
import type { Place } from '../../../boards/arrange';
import { At } from '../../../sheets/parts';
import styles from '../scene.module.css';

/** The square of a place that the line reaches first (-1) or last (1). */
export function squareOf({ x, y, side, angle }: Place, which: -1 | 1): Place {
  const turn = (angle * Math.PI) / 180;
  return { x: x + (which * Math.cos(turn) * side) / 2, y: y + (which * Math.sin(turn) * side) / 2, side, angle: 0 };
}

interface BankProps {
  place: Place;
  number: number;
  far?: boolean;
  colored: boolean;
}

/** A wooden landing, with its number against the bridge. The far one has a flag, and the near one an arrow. */
export function Bank({ place, number, far, colored }: BankProps): ReactNode {
  return (
    <g data-bank={number}>
      <At place={place}>
        <rect
          className={styles.wood}
          x={-1}
          y={-0.56}
          width={2}
          height={1.12}
          rx={0.16}
          transform={`rotate(${place.angle})`}
        />
      </At>
      <At place={squareOf(place, far ? -1 : 1)}>
        <svg x={-0.47} y={-0.47} width={0.94} height={0.94} viewBox="0 0 1 1">
          <Half number={number} colored={colored} />
        </svg>
      </At>
      <At place={squareOf(place, far ? 1 : -1)}>
        <path
          d={far ? 'M-.2.36v-.72l.5.2-.5.2' : 'M-.3-.09H0v-.17L.32 0 0 .26V.09h-.3z'}
          className={far ? styles.flag : styles.lit}
          stroke="var(--ink)"
          strokeWidth={0.05}
          strokeLinecap="round"
          strokeLinejoin="round"
        />
      </At>
    </g>
  );
}
