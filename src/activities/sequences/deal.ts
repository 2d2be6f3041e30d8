import type { Random } from '../../tiles/random';
import { hasNumber, includesTile, isDouble, pipTotal, tileSet, type Tile } from '../../tiles/tile';
import { span } from '../boards/counts';
import { reversed, tileIn, type Facing } from '../boards/facing';
import { lookalikes } from '../boards/lookalikes';
import type { SequenceDials } from './levels';
import { lineOf, patternFor, periodOf, type Pattern } from './patterns';

export interface Deal {
  readonly pattern: Pattern;
  readonly line: readonly Facing[];
  /** The places of the line that are to be filled, in order. */
  readonly gaps: readonly number[];
  /** The tiles to choose from, as they lie. */
  readonly tray: readonly Facing[];
}

export const hasModel = ({ task }: SequenceDials): boolean => task === 'copy' || task === 'memory';

/** Totals say nothing about which half comes first. */
export function wayMatters(dials: SequenceDials, pattern: Pattern): boolean {
  return dials.turning && (hasModel(dials) || (pattern !== 'totals' && pattern !== 'twos'));
}

export function gapCount({ task, length }: SequenceDials): number {
  if (task === 'gaps') return length >= 7 ? 3 : length >= 5 ? 2 : 1;
  return task === 'next' ? 1 : length;
}

function gapsIn(dials: SequenceDials, pattern: Pattern, random: Random): number[] {
  const { task, length } = dials;
  const count = gapCount(dials);
  if (task !== 'gaps') return span(length - count, length - 1);
  // Two gaps of one color could be filled either way.
  const from = pattern === 'colors' ? Math.max(periodOf(length) + 1, length - periodOf(length)) : 1;
  return random
    .shuffle(span(from, length - 1))
    .slice(0, count)
    .sort((a, b) => a - b);
}

/** Whether a tile could fill a gap under some fair reading of the line. Doubles in order also go up by twos. */
function isRival(tile: Tile, gap: Facing, pattern: Pattern): boolean {
  return pattern === 'colors' ? hasNumber(tile, gap[0]) : pipTotal(tile) === gap[0] + gap[1];
}

/** One wrong tile looks as if it belonged, or the answer would stand out without any thought of order. */
function isDecoy(tile: Tile, line: readonly Facing[], pattern: Pattern): boolean {
  if (pattern === 'doubles' || pattern === 'down') return isDouble(tile);
  if (pattern === 'counting') return tile.high - tile.low === 1;
  return (pattern === 'colors' || pattern === 'steps') && line.some(([first]) => hasNumber(tile, first));
}

export function deal(dials: SequenceDials, random: Random): Deal {
  const pattern = patternFor(dials, random);
  const line = lineOf(pattern, dials.length, dials.range, random);
  const gaps = gapsIn(dials, pattern, random);
  const wanted = line.filter((_, at) => gaps.includes(at));

  let pool = tileSet(dials.range).filter(
    (tile) =>
      !includesTile(line.map(tileIn), tile) && (hasModel(dials) || !wanted.some((gap) => isRival(tile, gap, pattern))),
  );
  const spares = span(1, dials.spare).flatMap((count) => {
    const model = wanted[count % wanted.length] as Facing;
    const decoys = count === 1 && !hasModel(dials) ? pool.filter((tile) => isDecoy(tile, line, pattern)) : [];
    const picked = lookalikes(tileIn(model), decoys.length > 0 ? decoys : pool, 1, dials.likeness, random);
    pool = pool.filter((tile) => !includesTile(picked, tile));
    return picked.map(({ low, high }): Facing => (model[0] > model[1] ? [high, low] : [low, high]));
  });
  const lie = (tile: Facing): Facing => (wayMatters(dials, pattern) ? random.pick([tile, reversed(tile)]) : tile);
  return { pattern, line, gaps, tray: random.shuffle([...wanted, ...spares]).map(lie) };
}
