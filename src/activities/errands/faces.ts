import { pipRadius, pipSpots } from '../../tiles/pips';
import type { Random } from '../../tiles/random';
import { span } from '../boards/counts';
import type { Errand } from './errand';

/** A pip's center from the middle of its half, and its radius, in half widths. `color` is a number's; 0 is black. */
export interface Pip {
  readonly x: number;
  readonly y: number;
  readonly r: number;
  readonly color: number;
}

/** One half of a tile, whose pips can lie anywhere. They are listed in the order in which they are counted. */
export interface Face {
  readonly pips: readonly Pip[];
  /** Drawn in place of the pips, until a lesson lights them. */
  readonly numeral?: number;
  /** It lies under a cover, until a lesson or the right answer lifts it. */
  readonly covered?: boolean;
  /** An empty outline, which the right answer fills with these pips. */
  readonly gap?: boolean;
  /** In the yard, each pip is drawn as one of these. */
  readonly thing?: Errand['thing'];
}

export const PATTERNS = ['usual', 'row', 'scattered'] as const;
export type Pattern = (typeof PATTERNS)[number];

const RADIUS = 0.094;
/** Pips stay this near to the middle, and this far apart. */
const REACH = 0.35;
const APART = 0.235;
/** A pip this near to its usual spot, as a share of the pattern's size, seems to lie on it. */
const ALIKE = 0.45;
const MOST_IN_A_ROW = 4;
const COLORS = span(1, 9);

type Spot = readonly [x: number, y: number];

function inRows(count: number, random: Random): Spot[] {
  const rows = Math.ceil(count / MOST_IN_A_ROW);
  const [across, standing] = [Math.ceil(count / rows), rows === 1 && random.float() < 0.5];
  return span(0, count - 1).map((at) => {
    const [along, down] = [(at % across) - (across - 1) / 2, Math.floor(at / across) - (rows - 1) / 2];
    return standing ? [0, along * APART] : [along * APART, down * APART * 1.15];
  });
}

/** Some cells of a grid of four by four, each then nudged as far as its neighbors allow. */
function strewn(count: number, random: Random): Spot[] {
  const cells = span(0, 15).map((at): Spot => [((at % 4) - 1.5) * APART, (Math.floor(at / 4) - 1.5) * APART]);
  const spots = random.shuffle(cells).slice(0, count);
  for (const at of span(0, 6 * count - 1).map((turn) => turn % count)) {
    const [x, y] = (spots[at] as Spot).map((part) => part + (random.float() - 0.5) * APART) as [number, number];
    const free = spots.every(([otherX, otherY], other) => other === at || Math.hypot(x - otherX, y - otherY) >= APART);
    if (free && Math.max(Math.abs(x), Math.abs(y)) <= REACH) spots[at] = [x, y];
  }
  return spots;
}

/** The same spots around their own middle, and as far from it on average as 1. */
function shapeOf(spots: readonly Spot[]): Spot[] {
  const mean = (of: (spot: Spot) => number): number => spots.reduce((sum, spot) => sum + of(spot), 0) / spots.length;
  const [midX, midY] = [mean(([x]) => x), mean(([, y]) => y)];
  const size = mean(([x, y]) => Math.hypot(x - midX, y - midY));
  return spots.map(([x, y]) => [(x - midX) / size, (y - midY) / size]);
}

/** Whether the spots could be taken for the dice pattern, at any size and either way up. */
function looksUsual(spots: readonly Spot[]): boolean {
  if (spots.length < 2) return spots.some((spot) => Math.hypot(...spot) < APART * 0.7);
  const [shape, usual] = [shapeOf(spots), shapeOf(pipSpots(spots.length))];
  return [usual, usual.map(([x, y]): Spot => [-y, x])].some((way) =>
    shape.every(([x, y]) => way.some(([wayX, wayY]) => Math.hypot(x - wayX, y - wayY) < ALIKE)),
  );
}

function scattered(count: number, random: Random): Spot[] {
  const spots = strewn(count, random);
  return looksUsual(spots) ? scattered(count, random) : spots;
}

const inReadingOrder = ([ax, ay]: Spot, [bx, by]: Spot): number =>
  Math.round(ay / 0.3) - Math.round(by / 0.3) || ax - bx;

/** A color that says nothing of this number. */
export const idleColor = (count: number, random: Random): number => random.pick(COLORS.filter((one) => one !== count));

/** Without a `color`, the pips get one that says nothing of their number. */
export function dealFace(count: number, pattern: Pattern, random: Random, color = idleColor(count, random)): Face {
  const spots =
    pattern === 'usual' ? pipSpots(count) : pattern === 'row' ? inRows(count, random) : scattered(count, random);
  const r = pattern === 'usual' ? pipRadius(count) : RADIUS;
  // Adding zero turns -0 into 0, which is what JSON would make of it.
  return { pips: [...spots].sort(inReadingOrder).map(([x, y]) => ({ x: x + 0, y: y + 0, r, color })) };
}

export const BLANK: Face = { pips: [] };

/** A half alone, or a whole tile. */
export interface Card {
  readonly id: string;
  readonly faces: readonly [Face] | readonly [Face, Face];
}

export const halfCard = (id: string, face: Face): Card => ({ id, faces: [face] });

export const withFaces = ({ id, faces: [first, second] }: Card, change: (face: Face, at: number) => Face): Card => ({
  id,
  faces: second ? [change(first, 0), change(second, 1)] : [change(first, 0)],
});

/** A card that is all gap is no tile yet, but a place for one. */
export const isSlot = ({ faces }: Card): boolean => faces.every(({ gap }) => gap);

export const pipsOn = ({ faces }: Card): number => faces.reduce((sum, { pips }) => sum + pips.length, 0);

/** Names each of a card's pips for a lesson, or those of one face, in counting order. */
export function pipKeys({ id, faces }: Card, only?: number): string[] {
  return faces.flatMap(({ pips }, face) => ((only ?? face) === face ? pips.map((_, at) => `${id}/${face}/${at}`) : []));
}
