import type { Tile } from '../../tiles/tile';
import { useWords } from '../../words/useWords';
import { headingIn360 } from './angles';

/** Says how a tile lies by the clock face, for those who play by ear: "two and five, with five at 3 o'clock". */
export function useLieName(): (tile: Tile, angle: number) => string {
  const { t, tileName } = useWords();
  return (tile, angle) => {
    const minutes = headingIn360(angle + 90) * 2;
    const time = `${Math.floor(minutes / 60) || 12}:${String(minutes % 60).padStart(2, '0')}`;
    return t('turning.lie', { tile: tileName(tile), high: tile.high, time });
  };
}
