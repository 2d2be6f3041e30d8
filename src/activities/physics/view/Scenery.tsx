import { memo, type ReactNode } from 'react';
import { Chicken } from '../../../ui/art/Chicken';
import { BELL_CORD, HEN_RADIUS, THICKNESS, type BellPiece, type Block, type HenPiece, type Point } from '../scene';
import { SLANT } from './camera';
import styles from './Scenery.module.css';
import { poseOf } from './TileSolid';

const HEN_SIDE = 1.45;
const FAR = 400;
const TABLE_DEPTH = 1.3;
const PICKET_PITCH = 0.9;

const range = (from: number, to: number): number[] =>
  Array.from({ length: Math.max(0, Math.ceil(to) - Math.floor(from) + 1) }, (_, at) => Math.floor(from) + at);

/** A fence and clouds, which show that the camera is moving. */
export const Yard = memo(function Yard({ left, right, top }: Block): ReactNode {
  const pickets = range(left / PICKET_PITCH, right / PICKET_PITCH).map(
    (at) => `M${at * PICKET_PITCH} 0v-1.9l.28-.3.28.3V0z`,
  );
  const clouds = range(0, top / 3).flatMap((row) =>
    range(left / 9 - 1, right / 9).map((column) => {
      const [x, y] = [column * 9 + ((row * 5.3 + 2.6) % 9), -3.6 - row * 3 - (Math.abs(column) % 2) * 0.6];
      return `M${x} ${y}a.36.36 0 0 1 .1-.7a.55.55 0 0 1 1.02-.2a.46.46 0 0 1 .5.9z`;
    }),
  );
  return (
    <>
      <path className={styles.fence} d={`${pickets.join('')}M${left} -1.3v-.2H${right}v.2z`} />
      <path className={styles.cloud} d={clouds.join('')} />
    </>
  );
});

export const Tabletop = memo(function Tabletop({ blocks }: { blocks: readonly Block[] }): ReactNode {
  const back = `l${SLANT.x} ${-SLANT.y}`;
  return (
    <>
      <rect className={styles.tableTop} x={-FAR} y={-SLANT.y * TABLE_DEPTH} width={2 * FAR} height={2} />
      <rect className={styles.tableFront} x={-FAR} y={0.06} width={2 * FAR} height={2} />
      {[...blocks].reverse().map(({ left, right, top }) => (
        <g key={left} className={styles.block}>
          <path className={styles.blockSide} d={`M${left} 0${back}v${-top}L${left} ${-top}z`} />
          <path className={styles.blockTop} d={`M${left} ${-top}${back}h${right - left}L${right} ${-top}z`} />
          <rect x={left} y={-top} width={right - left} height={top} />
        </g>
      ))}
    </>
  );
});

const HenPicture = memo(function HenPicture({ hen }: { hen: number }): ReactNode {
  const box = { x: -HEN_SIDE * 0.53, y: HEN_RADIUS - HEN_SIDE * 0.97, width: HEN_SIDE, height: HEN_SIDE };
  return <Chicken hen={hen} {...box} />;
});

export function Hen({ piece }: { piece: HenPiece }): ReactNode {
  const back = THICKNESS / 2;
  return (
    <g transform={poseOf({ ...piece, x: piece.x + SLANT.x * back, y: piece.y + SLANT.y * back })} data-hen={piece.hen}>
      <HenPicture hen={piece.hen} />
    </g>
  );
}

/** The bell and the post that it hangs from, which is found by following its cord. */
export function Bell({ piece }: { piece: BellPiece }): ReactNode {
  const hook = { x: piece.x - BELL_CORD * Math.sin(piece.angle), y: piece.y + BELL_CORD * Math.cos(piece.angle) };
  return (
    <>
      <path className={styles.post} d={`M${hook.x - 0.15} ${-hook.y}h1.3V-0.3`} />
      <g transform={poseOf(piece)} className={styles.bell}>
        <path className={styles.cord} d={`M0 ${-BELL_CORD}V-0.4`} />
        <circle cy={0.36} r={0.12} />
        <path d="M-.48.32C-.26.12-.42-.45 0-.45S.26.12.48.32z" />
      </g>
    </>
  );
}

/** Points at the top of the tile to push. */
export function PushArrow({ at }: { at: Point }): ReactNode {
  return (
    <path
      className={styles.flag}
      transform={`translate(${at.x - 1} ${-at.y - 0.9})`}
      d="M0 0l-.36-.3v.2h-.36v.2h.36v.2z"
    />
  );
}

/** The height to build to. */
export function Flag({ height }: { height: number }): ReactNode {
  return (
    <g transform={`translate(0 ${-height})`}>
      <path className={styles.goal} d="M-2.2 0H1.9" />
      <path className={styles.flag} d="M1.9 0v-.8l.6.22-.6.22" />
    </g>
  );
}
