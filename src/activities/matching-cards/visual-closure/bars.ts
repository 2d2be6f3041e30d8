import type { PipSpot } from '../../../tiles/pips';
import type { Random } from '../../../tiles/random';
import { span } from '../../boards/counts';

/** A feather or a slat: all that is within `radius` of a line, over a tile that is 2 × 1 around the origin. */
export interface Bar {
  readonly from: PipSpot;
  readonly to: PipSpot;
  readonly radius: number;
}

/** Where the wing leaves a hen who faces right. */
export const SHOULDER: PipSpot = [0.55, -0.8];

const FEATHERS = 7;
const SLAT_PITCH = 0.4;
const HALVINGS = 9;

function isUnder([x, y]: PipSpot, { from, to, radius }: Bar): boolean {
  const [alongX, alongY, offX, offY] = [to[0] - from[0], to[1] - from[1], x - from[0], y - from[1]];
  const part = Math.max(0, Math.min(1, (offX * alongX + offY * alongY) / (alongX ** 2 + alongY ** 2)));
  return (offX - part * alongX) ** 2 + (offY - part * alongY) ** 2 <= radius ** 2;
}

export function shareUnder(bars: readonly Bar[], points: readonly PipSpot[]): number {
  return points.filter((point) => bars.some((bar) => isUnder(point, bar))).length / points.length;
}

/** A step that never falls into a rhythm, so that points spread by it do not line up with the slats. */
export const GOLDEN = (Math.sqrt(5) - 1) / 2;

const TILE_POINTS = span(0, 609).map((at): PipSpot => [(2 * (at + 0.5)) / 610 - 1, ((at * GOLDEN) % 1) - 0.5]);

/** Grows a cover, from 0 to 1, until it hides the share that is wanted. */
function grownTo(share: number, coverAt: (growth: number) => Bar[]): Bar[] {
  let growth = 0.5;
  for (let step = 2; step <= HALVINGS; step++)
    growth += (shareUnder(coverAt(growth), TILE_POINTS) < share ? 1 : -1) / 2 ** step;
  return coverAt(growth);
}

/** Feathers that fan down over both halves, from a hen who faces right (1) or left (-1). */
export function wingOver(share: number, facing: number, random: Random): Bar[] {
  const lean = (random.float() - 0.5) * 0.12;
  return grownTo(share, (growth) =>
    span(0, FEATHERS - 1).map((feather): Bar => {
      const out = feather / (FEATHERS - 1);
      // A big wing spreads sideways, so that it leaves the lower edge of both halves.
      const [reach, spread] = [0.3 + 0.75 * Math.sqrt(growth), growth ** 2];
      const [x, y] = [SHOULDER[0] + 0.15 * spread - out * (0.45 + 0.3 * growth + 0.7 * spread), SHOULDER[1]];
      const drop = reach * (1 - 0.8 * (1 - growth) * (2 * out - 1) ** 2 + lean * (out - 0.5));
      return { from: [facing * x, y], to: [facing * (x + (0.25 - 0.75 * out) * reach), y + drop], radius: 0.18 };
    }),
  );
}

/** Slats that stand anywhere along the tile and lean a little, so that they cut the pips differently each time. */
export function fenceOver(share: number, random: Random): Bar[] {
  const [shift, lean] = [random.float() - 0.5, (random.float() - 0.5) * 0.16];
  return grownTo(share, (growth) =>
    span(-3, 3).map((slat): Bar => {
      const x = (slat + shift) * SLAT_PITCH;
      return { from: [x + lean, -0.78], to: [x - lean, 0.72], radius: (growth * SLAT_PITCH) / 2 };
    }),
  );
}
