import type { ReactNode } from 'react';
import { tileIn } from '../../../activities/boards/facing';
import type { FlatDesign } from '../../../activities/boards/flatDesign';
import type { Call } from '../../../activities/realTiles';
import { FlatTiles } from '../../../activities/runner/FlatTiles';
import { useBoxSize } from '../../../ui/useBoxSize';
import { useWords } from '../../../words/useWords';
import { LARGEST_SIDE } from './tileRows';
import styles from './tiles.module.css';

interface DesignPictureProps {
  design: FlatDesign;
  look?: Call['look'];
  /** Face-down tiles would still show the shape, so one plain card covers them all. */
  hidden?: boolean;
}

/** Tiles as they lie on the table, as big as their box allows. */
export function DesignPicture({ design: { columns, rows, tiles }, look, hidden }: DesignPictureProps): ReactNode {
  const { t, tileName } = useWords();
  const [measure, box] = useBoxSize();
  const side = box ? Math.min(LARGEST_SIDE, box.width / columns, box.height / rows) : 0;
  const label = hidden ? t('common.faceDown') : tiles.map(({ halves }) => tileName(tileIn(halves))).join(', ');

  return (
    <div ref={measure} className={styles.grid} data-design="">
      <svg viewBox={`0 0 ${columns} ${rows}`} width={columns * side} role="img" aria-label={label}>
        {hidden ? (
          <rect className={styles.cover} width={columns} height={rows} rx={0.14} />
        ) : (
          <FlatTiles tiles={tiles} colored={look === 'uncolored' ? false : undefined} />
        )}
      </svg>
    </div>
  );
}
