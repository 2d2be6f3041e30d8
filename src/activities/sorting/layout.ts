import type { Area } from '../boards/arrange';
import { arrangedSide, mostThatFit, splitFelt, type Split } from '../boards/split';
import type { BoardLimits } from '../contract';
import type { SortingDials } from './levels';

export interface NestBox {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Narrower than this, a nest cannot hold its label. */
const LEAST_WIDTH = 112;
const WIDEST = 620;

const sideOf = ({ width, height }: NestBox): number => (width < LEAST_WIDTH ? 0 : Math.min(width / 2.9, height / 2.3));

export function nestBoxes(count: number, area: Area): NestBox[] {
  const gap = Math.min(22, area.width / 50);
  const inColumns = (columns: number): NestBox[] => {
    const rows = Math.ceil(count / columns);
    const width = Math.min(WIDEST, (area.width - gap) / columns - gap);
    const height = (area.height - gap) / rows - gap / 2;
    return Array.from({ length: count }, (_, index) => {
      const row = Math.floor(index / columns);
      const inRow = Math.min(columns, count - row * columns);
      const left = area.width / 2 + ((index % columns) - inRow / 2) * (width + gap) + gap / 2;
      return { left, top: gap + row * (height + gap / 2), width, height };
    });
  };
  const [row, block] = [inColumns(count), inColumns(Math.min(2, count))];
  return sideOf(block[0] as NestBox) > sideOf(row[0] as NestBox) ? block : row;
}

/** A nest's label, and the hollow under it where the tiles lie. */
export function nestParts(box: NestBox, minSide: number): { label: number; hollow: Area } {
  const label = Math.min(104, Math.max(minSide * 0.52, Math.min(box.height * 0.34, box.width * 0.3)));
  const rim = Math.min(box.width, box.height) * 0.11;
  const hollow = { left: box.left + rim, top: box.top + label, width: box.width - 2 * rim, minSide: 0 };
  return { label, hollow: { ...hollow, height: box.height - label - rim } };
}

export function splitFor(dials: SortingDials, limits: BoardLimits): Split {
  return splitFelt(
    limits,
    (area) => sideOf(nestBoxes(dials.nests, area)[0] as NestBox),
    arrangedSide(dials.tiles, dials),
  );
}

function nestLimits({ rule, range }: SortingDials): [least: number, most: number] {
  if (rule === 'changing' || rule === 'hidden') return [2, 2];
  if (rule === 'doubles' || rule === 'parity') return [1, 2];
  return [1, rule === 'both' ? 4 : range - 1];
}

export function fit(wanted: SortingDials, limits: BoardLimits): SortingDials {
  const rule = wanted.rule === 'color' && !limits.colors ? 'number' : wanted.rule;
  const range = Math.max(wanted.range, ['both', 'changing', 'hidden'].includes(rule) ? 6 : 3);
  const dials = {
    ...wanted,
    rule,
    range,
    colored: limits.colors && (wanted.colored || rule === 'color'),
    tiles: Math.min(wanted.tiles, limits.maxTiles, 2 * (range - 1)),
  };
  const fits = (changes: Partial<SortingDials>): boolean => splitFor({ ...dials, ...changes }, limits).fits;
  // A tight screen loses the turns and the scatter before it loses the choice.
  if (!fits({ nests: 1, tiles: Math.min(2, dials.tiles) }))
    Object.assign(dials, { arrangement: 'grid', rotation: 'none' });

  const [least, most] = nestLimits(dials);
  const held = mostThatFit(Math.min(dials.nests, most), least, (nests) => fits({ nests, tiles: 1 }));
  // Two nests could be told apart by either condition alone.
  const nests = rule === 'both' && held === 2 ? 1 : held;
  return { ...dials, nests, tiles: mostThatFit(dials.tiles, 1, (tiles) => fits({ nests, tiles })) };
}
