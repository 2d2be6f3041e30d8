import { phrase } from '../../words/phrase';
import type { Trial } from '../realTiles';
import type { StackingDials } from './levels';

export function trial({ tiles, way, base }: StackingDials): Trial {
  return {
    counts: 'stacked',
    tiles,
    setUp: [phrase(`session.tiles.base.${base}`), phrase('session.tiles.stacking')],
    prompt: phrase(`session.say.stack.${way}`),
    asked: `stack ${tiles}, ${way}`,
  };
}
