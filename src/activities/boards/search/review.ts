import type { Spot } from '../../../storage/item';
import { withoutTile, type Tile } from '../../../tiles/tile';
import { phrase } from '../../../words/phrase';
import type { Reply } from '../../contract';
import type { Search } from './state';

// After a search, the eye is led from the last find to each miss. The misses are filed already, so nothing here is recorded.

/** The whole trail stays in view for this long. Each step before it takes the pace's beat. */
const LAST_LOOK_MS = 2000;

interface Point {
  readonly x: number;
  readonly y: number;
}

/** Always on to the nearest, which makes a path that the eye can follow and could have taken. */
export function inOrderOfVisit(misses: readonly Tile[], from: Point, pointOf: (tile: Tile) => Point): Tile[] {
  const distance = (tile: Tile): number => Math.hypot(pointOf(tile).x - from.x, pointOf(tile).y - from.y);
  const [nearest] = [...misses].sort((a, b) => distance(a) - distance(b));
  return nearest ? [nearest, ...inOrderOfVisit(withoutTile(misses, nearest), pointOf(nearest), pointOf)] : [];
}

export function reviewMs({ misses, reached }: Search): number | undefined {
  return reached === misses.length ? LAST_LOOK_MS : undefined;
}

/** A tile that lies across the midline looks to be in the middle, whichever side the record counts it on. */
function seenSide({ x }: Spot): 'left' | 'middle' | 'right' {
  return x < 0.45 ? 'left' : x > 0.55 ? 'right' : 'middle';
}

/** Sets out for the next miss, or reaches it. The side is named only when it changes, which keeps the words few. */
export function reviewOn<State extends Search>(state: State, spotOf: (tile: Tile) => Spot): Reply<State> {
  const { misses, headedFor, reached } = state;
  if (reached === misses.length) return { state: { ...state, stage: 'over' } };
  if (reached === headedFor) return { state: { ...state, headedFor: headedFor + 1 } };
  const sides = misses.map((tile) => seenSide(spotOf(tile)));
  const side = sides[reached];
  const feedback = side && side !== sides[reached - 1] ? phrase(`numberFinding.say.here.${side}`) : undefined;
  return { state: { ...state, reached: headedFor }, feedback };
}
