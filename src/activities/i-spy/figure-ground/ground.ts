import type { Pose } from '../../../tiles/overlap';
import { seededRandom, type Random } from '../../../tiles/random';
import type { Area, Place } from '../../boards/arrange';
import { span } from '../../boards/counts';
import type { GroundDials, GroundState } from './levels';

// Everything here is measured in a tile's short sides. The ground is made of a tile's own parts, but never makes a tile:
// no loose pip lies on a tile, no empty outline has a bar across its middle, and no loose half shows the called number.

export type Numbered = Pose & { readonly number: number };

export interface Ground {
  /** The short side of a tile in pixels, which is the unit of all the rest. */
  readonly side: number;
  readonly tiles: readonly Pose[];
  readonly straws: readonly Pose[];
  /** Straws that lie across the tiles. */
  readonly topStraws: readonly Pose[];
  /** Dividing lines without a tile. */
  readonly bars: readonly Pose[];
  /** Tiles' outlines with nothing of their own inside. They cross the tiles and each other. */
  readonly outlines: readonly Pose[];
  /** The pips of a whole half, without a tile. */
  readonly halves: readonly Numbered[];
  /** Single pips. The number gives the color. */
  readonly pips: readonly Numbered[];
}

const AMOUNTS = { light: 0.5, medium: 1, thick: 1.6, dense: 2.2 };
/** How many lie on a square of one side, at the medium amount. */
const DENSITY = { straws: 6, bars: 0.12, outlines: 0.07, halves: 0.14, pips: 1.4 };
/** Pips give way as other parts come, so that the ground gets more like the tiles without turning black. */
const SHARE_OF_PIPS: Partial<Record<GroundDials['ground'], number>> = { outlines: 0.7, halves: 0.4 };
/** Under more outlines than this, a tile's own can no longer be followed. */
const MOST_OVER_A_TILE = 2;
/** An outline whose center is this near a tile's runs through the tile, and not just over a corner. */
const OVER = 1.3;
const TRIES_A_MARK = 8;
/** From a mark's center to its farthest ink, with a little room to spare. */
const RADIUS = { pip: 0.18, half: 0.57, bar: 0.45 };
/** As on a tile, so that spacing does not tell loose pips from a tile's. */
const PIP_PITCH = 0.28;
/** A bar that is nearer than this to an outline's center could be taken for its dividing line. */
const OFF_CENTER = 0.45;

const apart = (a: Pose, b: Pose): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
const isApart = (mark: Pose, others: readonly Pose[], least: number): boolean =>
  others.every((other) => apart(mark, other) >= least);

function moved({ x, y, angle }: Pose, distance: number, heading = angle): Pose {
  const turn = (heading * Math.PI) / 180;
  return { x: x + distance * Math.cos(turn), y: y + distance * Math.sin(turn), angle };
}

function isOff(mark: Pose, tile: Pose, radius: number): boolean {
  if (apart(mark, tile) > 1.12 + radius) return true;
  const [across, down, turn] = [mark.x - tile.x, mark.y - tile.y, (tile.angle * Math.PI) / 180];
  const along = Math.abs(across * Math.cos(turn) + down * Math.sin(turn)) - 1;
  const aside = Math.abs(down * Math.cos(turn) - across * Math.sin(turn)) - 0.5;
  return Math.hypot(Math.max(0, along), Math.max(0, aside)) >= radius;
}

/** A pose that lies over part of a tile, at a clear angle to it. */
function across(tile: Pose, distance: number, random: Random): Pose {
  return { ...moved(tile, distance, random.int(0, 359)), angle: tile.angle + random.int(25, 155) };
}

/** Drops marks anywhere, as many as the dials ask for, and keeps those that fit. */
type Strew = (
  kind: keyof typeof DENSITY,
  fits?: (mark: Pose, kept: readonly Pose[]) => boolean,
  share?: number,
) => Pose[];

function strewing(width: number, height: number, amount: number, random: Random): Strew {
  return (kind, fits = () => true, share = 1) => {
    const wanted = Math.round(share * DENSITY[kind] * (kind === 'straws' ? amount ** 2 : amount) * width * height);
    const kept: Pose[] = [];
    for (let tries = wanted * TRIES_A_MARK; tries > 0 && kept.length < wanted; tries--) {
      const mark = { x: random.float() * width, y: random.float() * height, angle: random.float() * 360 };
      if (fits(mark, kept)) kept.push(mark);
    }
    return kept;
  };
}

/** Outlines that fell in heaps would leave blots in some places and bare cloth in others. */
const isUnheaped = (mark: Pose, kept: readonly Pose[]): boolean => isApart(mark, kept, 1);

/** The outlines that leave every tile to be made out. */
function sparing(tiles: readonly Pose[], outlines: readonly Pose[]): Pose[] {
  const kept: Pose[] = [];
  const isBuried = (tile: Pose): boolean =>
    kept.filter((other) => apart(other, tile) < OVER).length >= MOST_OVER_A_TILE;
  for (const outline of outlines)
    if (isApart(outline, tiles, OFF_CENTER) && isApart(outline, tiles.filter(isBuried), OVER)) kept.push(outline);
  return kept;
}

type Dealt = Pick<GroundState, 'dials' | 'number' | 'seed'>;
type Parts = Pick<Ground, 'bars' | 'outlines' | 'halves' | 'pips'>;

function partsOfTiles(state: Dealt, tiles: Pose[], numerals: boolean, strew: Strew, random: Random): Parts {
  const { ground, range } = state.dials;
  const isClear = (mark: Pose, radius: number): boolean => tiles.every((tile) => isOff(mark, tile, radius));
  const uncalled = span(2, range).filter((number) => number !== state.number);

  const fitsHalf = (mark: Pose, kept: readonly Pose[]): boolean =>
    isClear(mark, RADIUS.half) && isApart(mark, kept, 1.05);
  // Numerals would stand out from pips, so among numerals the ground is numerals too.
  const halves = ground === 'halves' || numerals ? strew('halves', fitsHalf, numerals ? 1.5 : 1) : [];
  const fitsPip = (mark: Pose, kept: readonly Pose[]): boolean =>
    isClear(mark, RADIUS.pip) && isApart(mark, halves, RADIUS.half + 0.1) && isApart(mark, kept, PIP_PITCH);
  const pips = numerals ? [] : strew('pips', fitsPip, SHARE_OF_PIPS[ground]);

  // A loose half has either the outline or the bar that it would have on a tile, and never both.
  const besideHalves = ground === 'halves' ? halves.map((half) => moved(half, 0.5)) : [];
  const [framing, barring] = [0, 1].map((turn) => besideHalves.filter((_, at) => at % 2 === turn)) as [Pose[], Pose[]];
  const crossing =
    ground === 'pips' ? [] : [...tiles.map((tile) => across(tile, 0.9, random)), ...strew('outlines', isUnheaped)];
  const outlines = sparing(tiles, [...framing, ...crossing]);
  const fitsBar = (mark: Pose): boolean => isClear(mark, RADIUS.bar) && isApart(mark, outlines, OFF_CENTER);

  return {
    outlines,
    bars: [...barring.filter(fitsBar), ...strew('bars', fitsBar)],
    halves: halves.map((half) => ({ ...half, number: random.pick(uncalled) })),
    pips: pips.map((pip) => ({ ...pip, number: random.int(1, range) })),
  };
}

/** Whether the ground has the color of a tile's face. */
export const isCloth = ({ ground, solid }: GroundDials): boolean => !solid || !['plain', 'straw'].includes(ground);

/** The ground for tiles that lie at these places. The same board always has the same one. */
export function groundOf(state: Dealt, places: readonly Place[], area: Area, numerals = false): Ground {
  const { ground, amount } = state.dials;
  const side = places[0]?.side ?? area.minSide;
  const tiles = places.map(({ x, y, angle }) => ({ x: x / side, y: y / side, angle }));
  const bare = { side, tiles, straws: [], topStraws: [], bars: [], outlines: [], halves: [], pips: [] };
  if (ground === 'plain') return bare;

  const random = seededRandom(state.seed, 1);
  const strew = strewing(area.width / side, area.height / side, AMOUNTS[amount], random);
  if (ground !== 'straw') return { ...bare, ...partsOfTiles(state, tiles, numerals, strew, random) };
  const onEach = span(1, Math.floor(3 * AMOUNTS[amount] - 1));
  const topStraws = tiles.flatMap((tile) => onEach.map(() => across(tile, 0.7, random)));
  return { ...bare, straws: strew('straws'), topStraws };
}
