import { pipRadius, type PipSpot } from '../../../tiles/pips';
import type { Random } from '../../../tiles/random';
import { span } from '../../boards/counts';
import { cellsOf, centerOf, EVERY_CELL, patternOf, type Face, type HalfIndex } from '../model-and-choices/patterns';
import type { View } from '../model-and-choices/variants';
import { fenceOver, GOLDEN, shareUnder, wingOver, type Bar } from './bars';
import type { ClosureDials } from './levels';

/** A piece of a pip's outline, in turns. */
export type Arc = readonly [start: number, sweep: number];

/** A cover is dealt before the tiles, and knows nothing of them. An outline has the arcs that are left, by half and cell. */
export type Cover =
  | { readonly kind: 'wing'; readonly bars: readonly Bar[]; readonly facing: number }
  | { readonly kind: 'fence'; readonly bars: readonly Bar[] }
  | { readonly kind: 'outline'; readonly arcs: readonly (readonly (readonly Arc[])[])[]; readonly share: number };

const PIP_RADIUS = pipRadius(9);

const CELLS = cellsOf(EVERY_CELL);
/** With less of a pip in sight than this, no answer may depend on it. */
const READABLE_SHARE = 0.36;
/** With less of a pip in sight than this, it counts as partly hidden. */
const WHOLE_SHARE = 0.8;

/** A ring is smaller than a pip, so that it stands clear of the next. */
const RING_RADIUS = 0.092;

const onCircle = (radius: number, turns: number): PipSpot => [
  radius * Math.cos(2 * Math.PI * turns),
  radius * Math.sin(2 * Math.PI * turns),
];
const PIP_POINTS = span(0, 54).map((at) => onCircle(PIP_RADIUS * Math.sqrt((at + 0.5) / 55), at * GOLDEN));
const PIP_EDGE = span(0, 23).map((at) => onCircle(PIP_RADIUS, at / 24));

/** Two arcs that face each other, so that the eye can pair them. Uneven scraps would run together with their neighbors'. */
function brokenRing(share: number, random: Random): Arc[] {
  const start = random.float();
  return [start, start + 0.5].map((from) => [from, (1 - share) / 2]);
}

export function dealCover({ cover: kind, hidden }: ClosureDials, random: Random): Cover {
  const share = hidden / 100;
  if (kind === 'fence') return { kind, bars: fenceOver(share, random) };
  if (kind === 'outline') return { kind, share, arcs: [0, 1].map(() => CELLS.map(() => brokenRing(share, random))) };
  const facing = random.pick([1, -1]);
  return { kind, facing, bars: wingOver(share, facing, random) };
}

/** The cells of a half in which more than a share of these points of a pip would be in sight. */
function inSight(bars: readonly Bar[], half: HalfIndex, points: readonly PipSpot[], share: number): number {
  const isInSight = (cell: number): boolean => {
    const [x, y] = centerOf(half, cell);
    const placed = points.map(([offX, offY]): PipSpot => [x + offX, y + offY]);
    return 1 - shareUnder(bars, placed) > share;
  };
  return patternOf(CELLS.filter(isInSight));
}

export function viewOf(cover: Cover, half: HalfIndex): View {
  if (cover.kind === 'outline') return { seen: EVERY_CELL, covered: EVERY_CELL };
  return {
    seen: inSight(cover.bars, half, PIP_POINTS, READABLE_SHARE),
    covered: EVERY_CELL ^ inSight(cover.bars, half, PIP_POINTS, WHOLE_SHARE),
  };
}

/** The cells in which any of a pip would show. The others are left out of the page. */
export function cellsShowing(bars: readonly Bar[]): Face {
  return [inSight(bars, 0, PIP_EDGE, 0), inSight(bars, 1, PIP_EDGE, 0)];
}

/** What is left of one pip's outline, as a path. */
export function arcsPath([x, y]: PipSpot, arcs: readonly Arc[]): string {
  const pointAt = (turns: number): string => {
    const [offX, offY] = onCircle(RING_RADIUS, turns);
    return `${(x + offX).toFixed(3)} ${(y + offY).toFixed(3)}`;
  };
  const radii = `${RING_RADIUS} ${RING_RADIUS}`;
  return arcs.map(([start, sweep]) => `M${pointAt(start)}A${radii} 0 0 1 ${pointAt(start + sweep)}`).join('');
}
