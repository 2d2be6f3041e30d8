import { memo, type ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { HalfFace } from '../../../ui/tile/HalfFace';
import { toScreen, type Camera } from './camera';
import type { HitArea } from './hit-areas';
import type { PlaceState } from './places';
import styles from './TableView.module.css';

/** A half tile with a point on its right side. */
const TAG = 'M-.36 -.5H.36Q.5 -.5 .5 -.36V-.2L.7 0 .5 .2V.36Q.5 .5 .36 .5H-.36Q-.5 .5 -.5 .36V-.36Q-.5 -.5 -.36 -.5z';

interface StandInProps extends Omit<HitArea, 'ghost'> {
  needs: number;
  state: PlaceState;
  /** The way to the place, in degrees. */
  toward: number;
}

const StandIn = memo(function StandIn({ x, y, side, needs, state, toward }: StandInProps): ReactNode {
  const dark = useSettings().brightPips !== 'off';
  return (
    <svg
      className={styles.standIn}
      style={{ left: x - side / 2, top: y - side / 2, width: side, height: side }}
      viewBox="-0.63 -0.63 1.26 1.26"
      data-stand-in={needs}
      data-state={state}
      data-dark={dark || undefined}
    >
      <path className={styles.tag} d={TAG} transform={`rotate(${toward})`} />
      <HalfFace number={needs} />
    </svg>
  );
});

/** In each of these hit areas, a tag with its place's number, which points the way to the place. */
export function StandIns({ areas, camera }: { areas: readonly HitArea[]; camera: Camera }): ReactNode {
  return (
    <div className={styles.standIns} aria-hidden>
      {areas.map(({ ghost: { id, piece, state }, ...square }) => {
        const { x, y } = toScreen(piece, camera);
        const toward = 90 * Math.round(Math.atan2(y - square.y, x - square.x) / (Math.PI / 2));
        return <StandIn key={id} {...square} needs={piece.needs} state={state} toward={toward} />;
      })}
    </div>
  );
}
