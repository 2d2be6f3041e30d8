import type { ReactNode } from 'react';
import type { Tile } from '../../tiles/tile';
import { DominoShape } from '../../ui/tile/Domino';
import { useWords } from '../../words/useWords';
import type { Place } from '../boards/arrange';
import styles from './Board.module.css';
import { CIRCLE } from './layout';
import { useLieName } from './useLieName';

interface ModelProps {
  tile: Tile;
  place: Place;
  colored: boolean;
  /** Draws an arrow for a turn of so many degrees clockwise. */
  arrow?: number;
}

const ARC = 1.02;

function Arrow({ from, by }: { from: number; by: number }): ReactNode {
  const sweep = Math.abs(by) * (Math.PI / 180);
  const end = `${ARC * Math.cos(sweep)} ${ARC * Math.sin(sweep)}`;
  return (
    <g className={styles.arrow} transform={`rotate(${from}) scale(1 ${Math.sign(by)})`}>
      <path d={`M${ARC} 0A${ARC} ${ARC} 0 0 1 ${end}`} fill="none" />
      <path d={`M${ARC - 0.11} -0.16h.22l-.11.18z`} transform={`rotate(${Math.abs(by)})`} />
    </g>
  );
}

/** The model is a picture on a card, so that it is not taken for a tile to move. */
export function Model({ tile, place: { x, y, side, angle }, colored, arrow }: ModelProps): ReactNode {
  const { t } = useWords();
  const lieName = useLieName();
  const [half, card] = [CIRCLE / 2, CIRCLE / 2 - 0.1];
  return (
    <svg
      className={styles.model}
      style={{ left: x - half * side, top: y - half * side, width: CIRCLE * side, height: CIRCLE * side }}
      viewBox={`${-half} ${-half} ${CIRCLE} ${CIRCLE}`}
      role="img"
      aria-label={t('turning.model', { lie: lieName(tile, angle) })}
      data-model={angle}
    >
      <rect className={styles.card} x={-card} y={-card} width={2 * card} height={2 * card} rx={0.16} />
      <g transform={arrow === undefined ? undefined : 'scale(0.84)'}>
        <DominoShape tile={tile} angle={angle} colored={colored} flat picture />
      </g>
      {arrow !== undefined && <Arrow from={angle} by={arrow} />}
    </svg>
  );
}
