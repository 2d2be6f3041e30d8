import { seededRandom } from '../../tiles/random';
import { dealFace, type Card } from '../errands/faces';
import type { Move } from './race';

/** A move's tile, with the usual patterns and colors. */
export function cardOf({ halves: [first, second] }: Move): Card {
  const random = seededRandom(0);
  return { id: 'tile', faces: [dealFace(first, 'usual', random, first), dealFace(second, 'usual', random, second)] };
}
