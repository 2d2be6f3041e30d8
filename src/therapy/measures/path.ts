import type { Spot } from '../../storage/item';
import { correlationWithOrder, greatest, mean } from './statistics';

/**
 * Rorden and Karnath's center of cancellation: from -1, only the leftmost target found, to 1, only the rightmost.
 * There is none without a find, or with every target in one column.
 */
export function centerOfCancellation(targets: readonly Spot[], found: readonly Spot[]): number | undefined {
  const across = targets.map(({ x }) => x);
  const halfRange = (Math.max(...across) - Math.min(...across)) / 2;
  const [foundCenter, center] = [mean(found.map(({ x }) => x)), mean(across)];
  if (foundCenter === undefined || center === undefined || halfRange === 0) return undefined;
  return (foundCenter - center) / halfRange;
}

/** How steadily the picks move across or down the board, from 0 to 1. */
export function bestR(path: readonly Spot[]): number | undefined {
  const both = [path.map(({ x }) => x), path.map(({ y }) => y)].map(correlationWithOrder);
  return greatest(both.flatMap((r) => (r === undefined ? [] : Math.abs(r))));
}

/** Which side of the line from `a` to `b` the point lies on. Rounding must not push a point in a grid off its line. */
function sideOfLine(a: Spot, b: Spot, point: Spot): number {
  const area = (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
  return Math.abs(area) < 1e-9 ? 0 : Math.sign(area);
}

/** Pairs of segments that cross. Segments that only touch, as at a revisited target, do not. */
export function crossings(path: readonly Spot[]): number {
  const segments = path.slice(1).map((to, index) => [path[index] ?? to, to] as const);
  return segments.flatMap(([a, b], index) =>
    segments
      .slice(index + 1)
      .filter(
        ([c, d]) => sideOfLine(a, b, c) * sideOfLine(a, b, d) < 0 && sideOfLine(c, d, a) * sideOfLine(c, d, b) < 0,
      ),
  ).length;
}
