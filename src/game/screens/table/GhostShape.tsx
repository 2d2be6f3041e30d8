import { memo, type ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import type { Pose } from '../../../tiles/overlap';
import { HalfFace } from '../../../ui/tile/HalfFace';
import type { PlaceState } from './places';
import styles from './Scene.module.css';

interface GhostShapeProps {
  pose: Pose;
  needs: number;
  state: PlaceState;
  turnedBy?: number;
  /** The opening double needs its number on both halves. */
  double?: boolean;
}

const OUTLINE = { x: -0.96, y: -0.46, width: 1.92, height: 0.92, rx: 0.14 };
const NEAR_HALF = 'M0 -.46H-.82a.14 .14 0 0 0 -.14 .14V.32a.14 .14 0 0 0 .14 .14H0z';

/** An open place: dashed, with the half that it needs. */
export const GhostShape = memo(function GhostShape(props: GhostShapeProps): ReactNode {
  const {
    pose: { x, y, angle },
    needs,
    state,
    turnedBy = 0,
    double,
  } = props;
  const halves = double ? [0, 180] : [0];
  const dark = useSettings().brightPips !== 'off';
  return (
    <g className={styles.ghost} data-state={state} transform={`translate(${x} ${y}) rotate(${angle})`}>
      <rect className={styles.halo} {...OUTLINE} />
      {halves.map((turn) => (
        <g key={turn} transform={`rotate(${turn})`}>
          <path className={dark ? styles.neededDark : styles.needed} d={NEAR_HALF} />
          <g transform="translate(-0.48 0) scale(0.92)">
            <HalfFace number={needs} angle={angle + turnedBy + turn} />
          </g>
        </g>
      ))}
      <rect className={styles.dashes} {...OUTLINE} />
    </g>
  );
});
