import type { ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { TILE_MIN } from '../../../settings/sizes';
import { tileOf } from '../../../tiles/tile';
import { DominoShape } from '../../../ui/tile/Domino';
import { faceAngle } from '../../layout/layout';
import { attach, pieceAt, type Piece } from '../../layout/piece';
import type { Size } from './camera';
import { GhostShape } from './GhostShape';
import { StandingHen } from './Hens';
import type { Ghost } from './places';
import styles from './TableView.module.css';

/** What a double and its three toes take up, in half tiles. */
const TOES: Size = { width: 5.6, height: 3.35 };

interface FootProps {
  pieces: readonly Piece[];
  next: Ghost;
}

function Frame({ viewBox, children }: { viewBox: string; children: ReactNode }): ReactNode {
  return (
    <svg className={styles.picture} viewBox={viewBox} aria-hidden>
      {children}
    </svg>
  );
}

/** Where all of a double's places would be too small to read, one stands for them, over a tally of those that are filled. */
function OneForAll({ pieces, next: { piece, state } }: FootProps): ReactNode {
  const places = pieces.filter(({ parent }) => parent === piece.parent);
  const filled = places.filter(({ tile }) => tile).length;
  return (
    <Frame viewBox="-1.75 -1.1 3.5 2.75">
      <DominoShape tile={tileOf(piece.needs, piece.needs)} x={-1.05} angle={90} picture />
      <GhostShape pose={{ x: 0.55, y: 0, angle: 0 }} needs={piece.needs} state={state} />
      {places.map((_, at) => (
        <circle
          key={at}
          className={at < filled ? styles.filled : styles.unfilled}
          cx={0.38 * (at - (places.length - 1) / 2)}
          cy={1.42}
          r={0.13}
        />
      ))}
    </Frame>
  );
}

function Toes({ pieces, next: { piece, state }, headroom }: FootProps & { headroom: number }): ReactNode {
  const double: Piece = { ...pieceAt(pieces, piece.parent), parent: -1, x: 0, y: 0, heading: 90, angle: 0 };
  const toes = pieces
    .filter(({ parent }) => parent === piece.parent)
    .map((toe) => attach({ ...toe, parent: 0 }, double, 35 * toe.side));
  return (
    <Frame viewBox={`${-TOES.width / 2} ${-0.6 - headroom} ${TOES.width} ${TOES.height + headroom}`}>
      <DominoShape tile={double.tile} picture />
      {toes.map((toe) =>
        toe.tile ? (
          <DominoShape key={toe.place} tile={toe.tile} x={toe.x} y={toe.y} angle={faceAngle(toe)} picture />
        ) : (
          <GhostShape key={toe.place} pose={toe} needs={piece.needs} state={state} />
        ),
      )}
      <StandingHen on={double} />
    </Frame>
  );
}

/** One foot alone and large. Its free places are all alike, so the foot is one target. */
export function FootPicture({ pieces, next, room }: FootProps & { room: Size }): ReactNode {
  const { look, size } = useSettings();
  const headroom = look === 'playful' ? 0.7 : 0;
  const side = Math.min(room.width / TOES.width, room.height / (TOES.height + headroom));
  const showsToes = next.piece.joint !== 'arm' && side >= TILE_MIN[size];
  if (next.place)
    return showsToes ? <Toes {...{ pieces, next, headroom }} /> : <OneForAll pieces={pieces} next={next} />;
  return (
    <Frame viewBox="-1.3 -0.8 2.6 1.6">
      <GhostShape pose={next.piece} needs={next.piece.needs} state={next.state} double />
    </Frame>
  );
}
