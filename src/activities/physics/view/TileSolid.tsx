import { memo, type ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { COLOR_VALUES, colorOf } from '../../../tiles/colors';
import type { Tile } from '../../../tiles/tile';
import { DominoShape } from '../../../ui/tile/Domino';
import { pipPath } from '../../../ui/tile/pipShapes';
import { breadthOf, THICKNESS, type Point, type TilePiece } from '../scene';
import { SLANT } from './camera';
import styles from './Scenery.module.css';

// The page's `y` points down, so every height and angle changes its sign here.

export const poseOf = ({ x, y, angle }: Point & { angle: number }): string =>
  `translate(${x} ${-y}) rotate(${(-angle * 180) / Math.PI})`;

/** Numerals stand upright to the nearest quarter turn, so that a falling tile's face is seldom drawn again. */
const quarterTurned = ({ angle }: TilePiece): number => Math.round((-angle * 2) / Math.PI) * 90;

const scaled = ({ x, y }: Point, by: number): Point => ({ x: x * by, y: y * by });
const facing = (side: Point, depth: Point): Point => scaled(side, side.x * depth.x + side.y * depth.y < 0 ? -1 : 1);

/** The side that is `out` from the center and runs `along` either way, drawn back into the depth. */
function sidePath(out: Point, along: Point, depth: Point): string {
  const start = `${out.x - along.x} ${out.y - along.y}`;
  return `M${start}l${2 * along.x} ${2 * along.y} ${depth.x} ${depth.y} ${-2 * along.x} ${-2 * along.y}z`;
}

/** The two sides that run back from a tile's front. Of a tile seen edge on, one of them is its face. */
export const TileSides = memo(function TileSides({ piece }: { piece: TilePiece }): ReactNode {
  const depth = scaled({ x: SLANT.x, y: -SLANT.y }, piece.shows === 'edge' ? 1 : THICKNESS);
  const length = { x: Math.cos(piece.angle), y: -Math.sin(piece.angle) };
  const long = facing(scaled({ x: -length.y, y: length.x }, breadthOf(piece) / 2), depth);
  const across = scaled(depth, length.x * depth.y - length.y * depth.x < 0 ? -1 : 1);
  const face = [length.x, length.y, across.x, across.y, long.x + depth.x / 2, long.y + depth.y / 2];
  return (
    <g transform={`translate(${piece.x} ${-piece.y})`}>
      <path className={styles.side} d={sidePath(facing(length, depth), long, depth)} />
      <path className={piece.shows === 'edge' ? styles.face : styles.side} d={sidePath(long, length, depth)} />
      {piece.shows === 'edge' && (
        <g transform={`matrix(${face.join(' ')})`} className={styles.unframed}>
          <DominoShape tile={piece.tile} turnedBy={quarterTurned(piece)} flat />
        </g>
      )}
    </g>
  );
});

function edgePips(number: number, middle: number): string {
  const rows = number > 4 ? [Math.ceil(number / 2), Math.floor(number / 2)] : [number];
  const [pitch, radius] = rows.length > 1 ? [0.165, 0.055] : [0.21, 0.082];
  const pips = rows.flatMap((count, row) =>
    Array.from({ length: count }, (_, at) =>
      pipPath(middle + (at - (count - 1) / 2) * pitch, (row - (rows.length - 1) / 2) * 0.135, radius),
    ),
  );
  return pips.join('');
}

/** An edge repeats the pips, since in a flat stack only the top face can be seen. */
const Edge = memo(function Edge({ tile }: { tile: Tile }): ReactNode {
  const { palette, brightPips } = useSettings();
  const fillOf = (number: number): string =>
    COLOR_VALUES[brightPips === 'off' ? (colorOf(number, palette) ?? 'black') : brightPips];
  return (
    <>
      <path className={styles.divider} d="M0 -0.1V0.1" />
      <path className={styles.pips} d={edgePips(tile.low, -0.5)} fill={fillOf(tile.low)} />
      <path className={styles.pips} d={edgePips(tile.high, 0.5)} fill={fillOf(tile.high)} />
    </>
  );
});

export const TileFront = memo(function TileFront({ piece, held }: { piece: TilePiece; held: boolean }): ReactNode {
  const breadth = breadthOf(piece);
  const box = { x: -1, y: -breadth / 2, width: 2, height: breadth, rx: 0.03 };
  return (
    <g transform={poseOf(piece)} data-piece={piece.id} data-held={held || undefined}>
      {held && <rect className={styles.ring} {...box} />}
      <rect className={piece.shows === 'edge' ? styles.edge : styles.face} {...box} />
      {piece.shows === 'edge' ? (
        <Edge tile={piece.tile} />
      ) : (
        <g className={styles.unframed}>
          <DominoShape tile={piece.tile} turnedBy={quarterTurned(piece)} flat />
        </g>
      )}
    </g>
  );
});

/** Where a tile is meant to go. */
export function Outline({ piece, next }: { piece: TilePiece; next: boolean }): ReactNode {
  const breadth = breadthOf(piece);
  return (
    <rect
      className={next ? styles.nextMark : styles.mark}
      transform={poseOf(piece)}
      data-mark={next ? 'next' : 'later'}
      {...{ x: -1, y: -breadth / 2, width: 2, height: breadth, rx: 0.06 }}
    />
  );
}
