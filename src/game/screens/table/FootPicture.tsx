import type { ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { tileOf } from '../../../tiles/tile';
import { DominoShape } from '../../../ui/tile/Domino';
import { faceAngle } from '../../layout/layout';
import { attach, pieceAt, type Piece } from '../../layout/piece';
import { boxAround } from './camera';
import { GhostShape } from './GhostShape';
import { Hens } from './Hens';
import type { Ghost } from './places';
import styles from './TableView.module.css';

/** The double on top and its toes below it, or its arms in a row. */
function straightened(pieces: readonly Piece[], index: number): Piece[] {
  const double: Piece = { ...pieceAt(pieces, index), parent: -1, x: 0, y: 0, heading: 90, angle: 0 };
  const limbs = pieces.filter((piece) => piece.parent === index).map((piece) => ({ ...piece, parent: 0 }));
  if (index > 0) return [double, ...limbs.map((toe) => attach(toe, double, 35 * toe.side))];
  const inRow = limbs.map((arm, at) => ({ ...arm, x: 1.14 * (at - (limbs.length - 1) / 2), y: 1.72, angle: 90 }));
  return [{ ...double, joint: 'end' }, ...inRow];
}

/** One foot alone and large. Its free places are all alike, so it is one target. */
export function FootPicture({ pieces, next }: { pieces: readonly Piece[]; next: Ghost }): ReactNode {
  const { look } = useSettings();
  const { needs, parent } = next.piece;
  if (!next.place) {
    return (
      <svg className={styles.picture} viewBox="-1.3 -0.8 2.6 1.6" aria-hidden>
        <GhostShape pose={next.piece} needs={needs} state={next.state} double />
      </svg>
    );
  }
  const foot = straightened(pieces, parent);
  const { left, right, top, bottom } = boxAround(foot);
  const headroom = parent > 0 && look === 'playful' ? 0.6 : 0;
  return (
    <svg
      className={styles.picture}
      viewBox={`${left} ${top - headroom} ${right - left} ${bottom - top + headroom}`}
      aria-hidden
    >
      <DominoShape tile={tileOf(needs, needs)} picture />
      {foot.slice(1).map((limb) => {
        return limb.tile ? (
          <DominoShape key={limb.place} tile={limb.tile} x={limb.x} y={limb.y} angle={faceAngle(limb)} picture />
        ) : (
          <GhostShape key={limb.place} pose={limb} needs={needs} state={next.state} />
        );
      })}
      <Hens pieces={foot} />
    </svg>
  );
}
