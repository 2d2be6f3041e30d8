import { memo, type ReactNode } from 'react';
import { useHens } from '../../runner/useHens';
import type { Errand } from '../errand';
import { LANDS } from './lands';
import styles from './scenery.module.css';

interface LandscapeProps {
  thing: Errand['thing'];
  width: number;
  height: number;
  horizon: number;
  /** The top left corner of the patch that the task lies on. Without it there is only grass. */
  patchLeft?: number;
  patchTop?: number;
}

/** Sky, hills and ground across the whole felt. The contrast theme and the plain look have none. */
export const Landscape = memo(function Landscape(props: LandscapeProps): ReactNode {
  const { thing, width, height, horizon, patchLeft, patchTop = horizon } = props;
  const { sky, hills, ground, patch, marks, above, afar } = LANDS[thing];
  const scale = Math.min(horizon / 150, width / 620);
  const rise = 34 * scale;
  const wave = (y: number, by: number): string =>
    `M0 ${y}q${width / 4} ${-by} ${width / 2} 0t${width / 2} 0V${height}H0z`;
  return (
    useHens() && (
      <svg
        className={styles.landscape}
        viewBox={`0 0 ${width} ${height}`}
        preserveAspectRatio="none"
        data-land={thing}
        aria-hidden
      >
        <rect width={width} height={height} fill={sky} />
        <g transform={`translate(${width * 0.335} ${108 * scale}) scale(${scale})`}>{above}</g>
        <g transform={`translate(${width * 0.9} ${horizon - rise * 0.8}) scale(${scale})`}>{afar}</g>
        <path d={wave(horizon - rise * 0.8, rise)} fill={hills} />
        <path d={wave(horizon, -rise / 2)} fill={ground} />
        {patchLeft !== undefined && (
          <g
            transform={`translate(${patchLeft} ${patchTop}) scale(${(width - patchLeft - 8) / 100} ${(height - patchTop - 8) / 100})`}
            stroke="#fff"
            strokeLinecap="round"
          >
            <path
              d="M1 46C0 14 8 5 30 4S62 0 78 2s22 12 21 42 2 52-22 54-30-1-48 1S2 80 1 46z"
              fill={patch}
              strokeOpacity=".3"
              strokeWidth="8"
              vectorEffect="non-scaling-stroke"
            />
            <path
              d={marks}
              fill="none"
              strokeOpacity=".13"
              strokeWidth={14 * scale}
              vectorEffect="non-scaling-stroke"
            />
          </g>
        )}
      </svg>
    )
  );
});
