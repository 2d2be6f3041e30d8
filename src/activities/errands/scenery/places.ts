import type { Area } from '../../boards/arrange';
import { span } from '../../boards/counts';

export interface Square {
  readonly left: number;
  readonly top: number;
  readonly side: number;
}

export interface CastPlaces {
  readonly landmark: Square;
  readonly hen: Square;
  /** What the things are wanted for, such as a basket. */
  readonly holder: Square;
  readonly horizon: number;
}

/** From far to near down a tall area, and from left to right along a wide one. */
export function castPlaces({ left, top, width, height }: Required<Area>): CastPlaces {
  if (height > width) {
    const side = Math.min(width, height * 0.47);
    const at = (across: number, foot: number, share: number): Square => ({
      left: left + (width - side * share) * across,
      top: top + height * foot - side * share,
      side: side * share,
    });
    return { landmark: at(0, 0.34, 0.74), hen: at(1, 0.58, 0.76), holder: at(0.5, 1, 1), horizon: top + height * 0.21 };
  }
  const side = Math.min(height, width / 2.7);
  const at = (middle: number, foot: number, share: number): Square => ({
    left: left + width * middle - (side * share) / 2,
    top: top + height * foot - side * share,
    side: side * share,
  });
  return { landmark: at(0.16, 0.9, 0.9), hen: at(0.47, 1, 0.84), holder: at(0.81, 1, 1), horizon: top + height * 0.62 };
}

const HEAP_WIDTH = 0.86;
/** Each row sinks into the one below, but not so far that any thing is hard to count. */
const ROW_HEIGHT = 0.84;

/** Places for things in a heap that stands on `bed`, a share of the holder's height. The bottom row comes first. */
export function heap(count: number, holder: Square, bed: number): Square[] {
  let across = 3;
  while ((across * (across + 1)) / 2 - 1 < count) across++;
  const side = (holder.side * HEAP_WIDTH) / across;
  const places: Square[] = [];
  for (let row = 0; places.length < count; row++) {
    const inRow = Math.min(across - row, count - places.length);
    const [left, top] = [holder.left + (holder.side - inRow * side) / 2, holder.top + holder.side * bed - side];
    places.push(
      ...span(0, inRow - 1).map((at) => ({ left: left + at * side, top: top - row * side * ROW_HEIGHT, side })),
    );
  }
  return places;
}
