import type { ReactNode } from 'react';
import { useBoxSize, type BoxSize } from '../../../ui/useBoxSize';
import { reachOf, type TilePiece } from '../scene';
import styles from './Bench.module.css';
import { onScreen, SLANT, type Shot } from './camera';

/** From the edges of the view. */
const INSET = 12;

interface TallyProps {
  words: string;
  tiles: readonly TilePiece[];
  shot: Shot;
  view: BoxSize;
}

/** A few words in the upper left corner, or in the right one while only that is clear of tiles. */
export function Tally({ words, tiles, shot, view }: TallyProps): ReactNode {
  const [measure, { width, height } = { width: 0, height: 0 }] = useBoxSize();
  const isClear = (left: number): boolean =>
    tiles.every((tile) => {
      const reach = reachOf(tile);
      const from = onScreen({ x: tile.x - reach.x + SLANT.x, y: tile.y + reach.y + SLANT.y }, shot, view);
      const to = onScreen({ x: tile.x + reach.x, y: tile.y - reach.y }, shot, view);
      return from.y > INSET + height || to.x < left || from.x > left + width;
    });
  const side = !isClear(INSET) && isClear(view.width - INSET - width) ? 'right' : 'left';
  return (
    <p ref={measure} className={styles.tally} style={{ top: INSET, [side]: INSET }} data-tally>
      {words}
    </p>
  );
}
