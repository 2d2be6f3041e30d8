import type { ReactNode } from 'react';
import { tileIn, type Facing } from '../../../activities/boards/facing';
import { span } from '../../../activities/boards/counts';
import { DominoShape } from '../../../ui/tile/Domino';
import { useBoxSize } from '../../../ui/useBoxSize';
import { useWords } from '../../../words/useWords';
import type { Call } from '../../../activities/realTiles';
import styles from './tiles.module.css';

const CELL = { width: 2.2, height: 1.3 };
const WIDEST_PX = 190;

interface TileGridProps {
  /** Null leaves an open place. */
  tiles: readonly (Facing | null)[];
  look?: Call['look'];
  faceDown?: boolean;
}

/** Tiles in reading order, as big as their box allows. */
export function TileGrid({ tiles, look, faceDown }: TileGridProps): ReactNode {
  const { t, tileName } = useWords();
  const [measure, box = { width: 1, height: 1 }] = useBoxSize();
  const rowsFor = (columns: number): number => Math.ceil(tiles.length / columns);
  const scaleFor = (columns: number): number =>
    Math.min(WIDEST_PX, box.width / (columns * CELL.width), box.height / (rowsFor(columns) * CELL.height));
  // A line reads best unbroken, so more columns win unless they make the tiles much smaller.
  const counts = span(1, Math.max(1, tiles.length));
  const best = Math.max(...counts.map(scaleFor));
  const columns = counts.findLast((count) => scaleFor(count) >= best * (tiles.length > 8 ? 1 : 0.55)) ?? 1;
  const [width, height] = [columns * CELL.width, rowsFor(columns) * CELL.height];
  const names = tiles.map((tile) =>
    !tile ? t('session.tiles.gap') : faceDown ? t('common.faceDown') : tileName(tileIn(tile)),
  );

  return (
    <div ref={measure} className={styles.grid}>
      <svg
        viewBox={`0 0 ${width} ${height}`}
        width={width * scaleFor(columns)}
        role="img"
        aria-label={names.join(', ')}
      >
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
