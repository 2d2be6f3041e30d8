import type { CSSProperties, ReactNode } from 'react';
import { Chicken } from '../../../ui/art/Chicken';
import { classes } from '../../../ui/classes';
import { DominoShape } from '../../../ui/tile/Domino';
import { tileIn, type Facing } from '../../boards/facing';
import styles from './Board.module.css';
import { DOORWAY, TRIM, type Wall } from './layout';

export interface Door {
  /** Without a tile, an open door shows a tile's back. */
  readonly tile?: Facing;
  readonly open: boolean;
  readonly mark?: 'asked' | 'found';
}

const [HALF_WIDTH, HALF_HEIGHT] = [DOORWAY.width / 2, DOORWAY.height / 2];
const OPENING = { x: -HALF_WIDTH, y: -HALF_HEIGHT, ...DOORWAY };
const HEN = 0.56;

function Leaf({ side, open }: { side: -1 | 1; open: boolean }): ReactNode {
  return (
    <g transform={`scale(${side} 1)`}>
      <g className={classes(styles.leaf, open && styles.slid)}>
        <rect y={-HALF_HEIGHT} width={HALF_WIDTH} height={DOORWAY.height} />
        <path d="M.38-.7V.7M.76-.7V.7" className={styles.seam} />
        <circle cx={0.16} r={0.06} className={styles.knob} />
      </g>
    </g>
  );
}

function Doorway({ door: { tile, open, mark }, colored, picture }: { door: Door } & Look): ReactNode {
  return (
    <>
      <svg {...OPENING} viewBox={`${OPENING.x} ${OPENING.y} ${OPENING.width} ${OPENING.height}`}>
        <rect {...OPENING} className={styles.inside} />
        <DominoShape
          tile={tile && tileIn(tile)}
          y={-0.04}
          angle={tile && tile[0] > tile[1] ? 180 : 0}
          colored={colored}
          picture={picture}
        />
        <Leaf side={-1} open={open} />
        <Leaf side={1} open={open} />
      </svg>
      <rect {...OPENING} rx={0.04} className={mark ? styles.marked : styles.frame} />
      {mark === 'asked' && !open && (
        <g className={styles.roundel}>
          <circle r={0.46} />
          <path d="M-.15-.12C-.15-.33.16-.33.16-.13.16 0 0-.02 0 .1M0 .26V.27" />
        </g>
      )}
      {mark === 'found' && (
        <g transform={`translate(${HALF_WIDTH - 0.04} ${0.06 - HALF_HEIGHT})`}>
          <g className={classes(styles.roundel, styles.popped)}>
            <circle r={0.22} />
            <path d="M-.1.01-.03.08.1-.07" />
          </g>
        </g>
      )}
    </>
  );
}

function RoofAndLegs({ width, height }: Wall): ReactNode {
  const { eaves, roof, legs } = TRIM;
  const ground = height + legs - 0.04;
  return (
    <>
      {[0.12, width - 0.28].map((x) => (
        <rect key={x} x={x} y={height - 0.1} width={0.16} height={legs + 0.06} className={styles.leg} />
      ))}
      <path d={`M${-eaves + 0.06} ${ground}H${width + eaves - 0.06}`} className={styles.ground} />
      <path d={`M${-eaves} .04 .3 ${0.02 - roof}H${width - 0.3}L${width + eaves} .04z`} className={styles.roof} />
      <path d={`M.08-.16H${width - 0.08}`} className={styles.seam} />
    </>
  );
}

interface Look {
  colored?: boolean;
  /** An illustration, and not a board in play. */
  picture?: boolean;
}

interface CoopProps extends Look {
  wall: Wall;
  doors: readonly Door[];
  /** With a roof, legs and a hen. Without them it is a plain cabinet. */
  trimmed: boolean;
  /** The hen, or else a line on the cabinet, crosses from left to right while the wait lasts. */
  crossing: 'before' | 'during' | 'after';
  seconds?: number;
  grains?: number;
}

/** The doors behind which the tiles are kept, for use inside an `<svg>`. The wall's top left corner is at 0, 0. */
export function Coop({ wall, doors, trimmed, crossing, seconds = 0, grains = 0, ...look }: CoopProps): ReactNode {
  const { width, height, doorways } = wall;
  const way = { '--way': `${width - HEN - 0.6}px`, '--seconds': `${seconds}s` } as CSSProperties;
  const found = doors.some(({ mark }) => mark === 'found');
  return (
    <g className={classes(styles.drawing, !trimmed && styles.cabinet)} style={way} data-crossing={crossing}>
      <rect width={width} height={height} rx={0.1} className={styles.wall} />
      {trimmed && <RoofAndLegs {...wall} />}
      {doorways.map(({ x, y }, at) => (
        <g key={at} transform={`translate(${x + HALF_WIDTH} ${y + HALF_HEIGHT})`}>
          <Doorway door={doors[at] as Door} {...look} />
        </g>
      ))}
      {!trimmed && (
        <g transform={`translate(.12 ${height - 0.115})`}>
          {crossing === 'during' && <rect width={width - 0.24} height={0.11} className={styles.track} />}
          <rect width={width - 0.24} height={0.11} className={styles.line} />
        </g>
      )}
      {trimmed && (
        <g transform={`translate(.3 ${height + TRIM.legs - 0.07})`}>
          {Array.from({ length: grains }, (_, at) => (
            <circle
              key={at}
              cx={width - 0.7 - ((at * 0.137) % 1.3)}
              cy={-0.05 - 0.09 * Math.floor(at / 10)}
              r={0.05}
              className={styles.grain}
            />
          ))}
          <g className={styles.walker}>
            <g className={classes(found && styles.hopping)}>
              <Chicken y={0.03 - HEN} width={HEN} height={HEN} />
            </g>
          </g>
        </g>
      )}
    </g>
  );
}
