import { phrase } from '../../words/phrase';
import type { Trial } from '../realTiles';
import type { TurningDials } from './levels';

const TILES_TO_TURN = 5;

export function trial({ rotation, task }: TurningDials): Trial {
  const way = task === 'predict' ? 'palm' : rotation;
  return {
    counts: 'turned',
    tiles: TILES_TO_TURN,
    setUp: [phrase('session.tiles.turning')],
    prompt: phrase(`session.say.turn.${way}`),
    asked: `turn in hand, ${way}`,
  };
}
