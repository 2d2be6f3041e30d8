import { memo, type ReactNode } from 'react';
import { classes } from '../../../ui/classes';
import { DominoShape } from '../../../ui/tile/Domino';
import { faceAngle } from '../../layout/layout';
import { cos, pieceAt, sin, type Piece } from '../../layout/piece';
import { STARTER_RADIUS, type Camera } from './camera';
import { GhostShape } from './GhostShape';
import { Hens } from './Hens';
import { isOpen, type Ghost } from './places';
import styles from './Scene.module.css';
import { useGlide } from './useGlide';

export function Starter({ pieces }: { pieces: readonly Piece[] }): ReactNode {
  const grooves = pieces
    .filter((piece) => piece.parent === 0)
    .map(({ side }) => `M0 0L${2 * cos(side)} ${2 * sin(side)}`);
  return (
    <>
      <circle className={styles.starter} r={STARTER_RADIUS} />
      <path className={styles.grooves} d={grooves.join('')} />
      <rect className={styles.cradle} x={-1.14} y={-0.64} width={2.28} height={1.32} rx={0.26} />
    </>
  );
}

/** A short link across the gap between a tile and its parent, since strangers can lie just as close. */
function link(piece: Piece, parent: Piece): string {
  const ahead = parent.joint === 'double' ? 0.47 : 0.97;
  const aside = piece.joint === 'side-toe' ? 0.88 * piece.side : 0;
  const back = piece.joint === 'double' ? 0.47 : 0.97;
  const [c, s] = [cos(parent.heading), sin(parent.heading)];
  const start = `${parent.x + ahead * c - aside * s} ${parent.y + ahead * s + aside * c}`;
  return `M${start}L${piece.x - back * cos(piece.heading)} ${piece.y - back * sin(piece.heading)}`;
}

interface TilesProps {
  pieces: readonly Piece[];
  turnedBy: number;
  /** The tile that is still in the air. */
  arriving: string | undefined;
}

const Tiles = memo(function Tiles({ pieces, turnedBy, arriving }: TilesProps): ReactNode {
  const joined = pieces.filter(({ tile, parent }) => tile && tile.id !== arriving && parent > 0);
  return (
    <>
      {pieces.map((piece) => {
        if (!piece.tile) return null;
        const angle = faceAngle(piece);
        return (
          <g
            key={piece.tile.id}
            className={classes(styles.moving, piece.tile.id === arriving && styles.arriving)}
            style={{ transform: `translate(${piece.x}px, ${piece.y}px) rotate(${angle}deg)` }}
          >
            <DominoShape tile={piece.tile} turnedBy={angle + turnedBy} />
          </g>
        );
      })}
      <path className={styles.links} d={joined.map((piece) => link(piece, pieceAt(pieces, piece.parent))).join('')} />
    </>
  );
});

interface SceneProps {
  pieces: readonly Piece[];
  ghosts: readonly Ghost[];
  camera: Camera;
  /** The tile laid last, which is marked so that a move can be found without motion. */
  newest: Piece;
  arriving?: string | undefined;
}

/** The picture of the table, which fills its parent. What changes at every tap is on a sheet above the tiles. */
export function Scene({ pieces, ghosts, camera, newest, arriving }: SceneProps): ReactNode {
  const { x, y, scale, turn } = camera;
  const glide = useGlide(camera);
  const opened = ghosts.every((ghost) => ghost.place);
  const view = `translate(${x} ${y}) scale(${scale}) rotate(${turn})`;
  return (
    <span ref={glide} className={styles.sheet} aria-hidden>
      <svg className={styles.sheet}>
        <g transform={view}>
          <Starter pieces={pieces} />
          {newest.parent >= 0 && !arriving && (
            <rect
              className={styles.newest}
              x={-1.18}
              y={-0.68}
              width={2.36}
              height={1.36}
              rx={0.3}
              transform={`translate(${newest.x} ${newest.y}) rotate(${newest.angle})`}
            />
          )}
          {opened && <Tiles pieces={pieces} turnedBy={turn} arriving={arriving} />}
        </g>
      </svg>
      <svg className={classes(styles.sheet, styles.above)}>
        <g transform={view}>
          {ghosts.filter(isOpen).map(({ id, piece, state }) => (
            <GhostShape key={id} pose={piece} needs={piece.needs} state={state} turnedBy={turn} double={!opened} />
          ))}
          <Hens pieces={pieces} turnedBy={turn} />
        </g>
      </svg>
    </span>
  );
}
