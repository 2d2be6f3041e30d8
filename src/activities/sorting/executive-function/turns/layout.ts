import type { Place } from '../../../boards/arrange';
import type { BoardLimits } from '../../../contract';

const GAP = 10;

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** How many nests fit in one row. */
export const nestsAcross = ({ width, minSide }: BoardLimits): number => Math.floor((width - GAP) / (minSide + GAP));

/** The tile stands before the middle of a seesaw, over a row of nests. The seesaw is in the tile's short sides. */
export function layOut(count: number, { width, height, minSide }: BoardLimits): { tile: Place; nests: Box[] } {
  const across = Math.max(minSide, Math.min(250, (width - GAP) / count - GAP));
  const tall = Math.max(minSide, Math.min(height * 0.3, across * 1.15));
  const pitch = Math.min(width / count, across * 1.15);
  const spare = Math.max(0, height - tall - 2 * GAP);
  const side = Math.min(170, spare / 2.45, width / 4.3);
  const margin = (spare - 2.45 * side) / 3;
  const nests = Array.from({ length: count }, (_, at) => ({
    left: width / 2 + (at - (count - 1) / 2) * pitch - across / 2,
    top: height - tall - GAP - margin,
    width: across,
    height: tall,
  }));
  return { tile: { x: width / 2, y: margin + 1.2 * side, side, angle: 90 }, nests };
}
