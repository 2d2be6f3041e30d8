import { phrase } from '../../words/phrase';
import type { Trial } from '../realTiles';
import type { TopplingDials } from './levels';

const TILES_TO_STAND = { least: 3, most: 20 };

export function trial({ tiles, missing, marks, bell, steps }: TopplingDials): Trial {
  const row = Math.max(TILES_TO_STAND.least, Math.min(TILES_TO_STAND.most, tiles));
  const gaps = Math.min(missing, row);
  const extras = (['marks', 'bell', 'steps'] as const).filter(
    (extra) => ({ marks: marks && gaps > 0, bell, steps })[extra],
  );
  return {
    counts: 'toppled',
    tiles: row,
    setUp: [
      gaps > 0 ? phrase('session.tiles.row.gaps', { count: gaps }) : phrase('session.tiles.row.whole'),
      ...extras.map((extra) => phrase(`session.tiles.row.${extra}`)),
    ],
    prompt: phrase(gaps > 0 ? 'session.say.standAndPush' : 'session.say.push'),
    asked: `topple ${row}, stand ${gaps}`,
  };
}
