import { halfExtent, separation, type Pose } from '../../tiles/overlap';
import type { Random } from '../../tiles/random';

/** The clearance between tiles. Overlapping ones cover no pip past its middle, so each can be read and hit. */
export const CLEARANCE = { apart: 0.1, overlapping: -0.13 };
const MARGIN = 0.16;
const PASSES = 120;
const EVENING_PASSES = 10;

interface Loose {
  x: number;
  y: number;
  readonly angle: number;
  readonly reach: { x: number; y: number };
}

/** Drops tiles evenly over a box, measured in short sides, and nudges them apart. None if they jam. */
export function scatter(
  angles: readonly number[],
  width: number,
  height: number,
  overlap: boolean,
  random: Random,
): Pose[] | undefined {
  const clearance = overlap ? CLEARANCE.overlapping : CLEARANCE.apart;
  const start = random.float();
  const tiles = angles.map((angle, index): Loose => {
    // Overlapping tiles fall in pairs. Golden steps spread the drops over the height without rows.
    const [drop, drops] = overlap ? [Math.floor(index / 2), Math.ceil(angles.length / 2)] : [index, angles.length];
    const x = ((drop + 0.5) / drops) * width + (random.float() - 0.5) * 0.6;
    const y = (0.06 + 0.88 * ((start + drop * 0.618) % 1)) * height + (random.float() - 0.5) * 0.6;
    return { x, y, angle, reach: halfExtent(angle) };
  });
  if (tiles.some(({ reach }) => 2 * (reach.x + MARGIN) > width || 2 * (reach.y + MARGIN) > height)) return undefined;

  const keepInside = (tile: Loose): void => {
    tile.x = Math.min(width - tile.reach.x - MARGIN, Math.max(tile.reach.x + MARGIN, tile.x));
    tile.y = Math.min(height - tile.reach.y - MARGIN, Math.max(tile.reach.y + MARGIN, tile.y));
  };
  tiles.forEach(keepInside);

  const nudgeApart = (gap: number): number => {
    let clashes = 0;
    for (let first = 0; first < tiles.length; first++) {
      for (let second = first + 1; second < tiles.length; second++) {
        const [a, b] = [tiles[first] as Loose, tiles[second] as Loose];
        const push = separation(a, b, Math.max(0, gap));
        const tooDeep = push ? push.depth + Math.min(0, gap) : 0;
        if (!push || tooDeep <= 0) continue;
        clashes++;
        // A little more than half each, or neighbors would settle ever more slowly.
        const share = (tooDeep / 2 + 0.025) / push.depth;
        a.x -= push.x * share;
        a.y -= push.y * share;
        b.x += push.x * share;
        b.y += push.y * share;
        keepInside(a);
        keepInside(b);
      }
    }
    return clashes;
  };

  // Asking first for all the room there is leaves no corner bare, and keeps tiles apart for an unsteady hand.
  const roomEach = Math.sqrt((width * height) / angles.length) - 1.85;
  if (!overlap && roomEach > clearance) for (let pass = 0; pass < EVENING_PASSES; pass++) nudgeApart(roomEach);
  for (let pass = 0; pass < PASSES; pass++) {
    if (nudgeApart(clearance) === 0) return tiles.map(({ x, y, angle }) => ({ x, y, angle }));
  }
  return undefined;
}
