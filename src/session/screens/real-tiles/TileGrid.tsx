import type { CSSProperties, ReactNode } from 'react';
import { tileIn, type Facing } from '../../../activities/boards/facing';
import type { Settings } from '../../../settings/schema';
import { TILE_MIN } from '../../../settings/sizes';
import { DominoShape } from '../../../ui/tile/Domino';
import { useBoxSize } from '../../../ui/useBoxSize';
import { useWords } from '../../../words/useWords';
import type { Call } from '../../../activities/realTiles';
import { CELL, readableHeight, tileRows } from './tileRows';
import styles from './tiles.module.css';

interface TileGridProps {
  /** Null leaves an open place. */
  tiles: readonly (Facing | null)[];
  look?: Call['look'];
  faceDown?: boolean;
  /** The print size of whoever looks at them. The therapist's is standard. */
  size?: Settings['size'];
}

/** Tiles in reading order, as big as their box allows. */
export function TileGrid({ tiles, look, faceDown, size = 'standard' }: TileGridProps): ReactNode {
  const { t, tileName } = useWords();
  const [measure, box] = useBoxSize();
  const { columns, rows, side } = tileRows(tiles.length, box ?? { width: 1, height: 1 }, TILE_MIN[size]);
  const [width, height] = [columns * CELL.width, rows * CELL.height];
  const wanted = box ? readableHeight(tiles.length, box.width, TILE_MIN[size]) : 0;
  const names = tiles.map((tile) =>
    !tile ? t('session.tiles.gap') : faceDown ? t('common.faceDown') : tileName(tileIn(tile)),
  );

  return (
    <div ref={measure} className={styles.grid} style={{ '--readable-height': `${wanted}px` } as CSSProperties}>
      <svg viewBox={`0 0 ${width} ${height}`} width={width * side} role="img" aria-label={names.join(', ')}>
        {tiles.map((tile, at) => (
          <g
            key={at}
            transform={`translate(${((at % columns) + 0.5) * CELL.width} ${(Math.floor(at / columns) + 0.45) * CELL.height})`}
          >
            {tile ? (
              <DominoShape
                tile={faceDown ? undefined : tileIn(tile)}
                angle={tile[0] > tile[1] ? 180 : 0}
                colored={look === 'uncolored' || look === 'numerals' ? false : undefined}
                face={look === 'numerals' ? 'numerals' : undefined}
              />
            ) : (
              <rect className={styles.gap} x={-0.97} y={-0.47} width={1.94} height={0.94} rx={0.14} />
            )}
            {look === 'covered' && !faceDown && (
              <rect className={styles.cover} x={-1.05} y={0.2} width={2.1} height={0.42} rx={0.08} />
            )}
          </g>
        ))}
      </svg>
    </div>
  );
}
