import type { Pose } from '../../../tiles/overlap';
import type { Place } from '../arrange';
import { span } from '../counts';

/** How far it is from a tile's center to its edge, going `heading` degrees clockwise from the right. */
function reachOf({ side, angle }: Place, heading: number): number {
  const turn = ((heading - angle) * Math.PI) / 180;
  return side / Math.max(Math.abs(Math.cos(turn)), 2 * Math.abs(Math.sin(turn)));
}

/** Even steps over the open ground from one tile to another, each with the share of the way that it is at. */
export function stepsBetween(from: Place, to: Place, stride: number): (Pose & { share: number })[] {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const [length, angle] = [Math.hypot(across, down), (Math.atan2(down, across) * 180) / Math.PI];
  const first = reachOf(from, angle);
  const open = length - first - reachOf(to, angle);
  const count = Math.max(1, Math.floor(open / stride));
  return span(1, count).map((step) => {
    const share = (first + ((step - 0.5) / count) * open) / length;
    return { x: from.x + share * across, y: from.y + share * down, angle, share };
  });
}

/** The center of a guide that stands on a tile's upper edge and hides no pip, or under the tile if the felt ends there. */
export function perchAt(place: Place, size: number, feltHeight: number): { x: number; y: number; below: boolean } {
  const away = reachOf(place, 90) + size * 0.45;
  const below = place.y - away < size * 0.4;
  const y = below ? Math.min(feltHeight - size / 2, place.y + away) : place.y - away;
  return { x: place.x, y, below };
}
