import { tileSet } from '../../tiles/tile';
import { FEWEST_CHOICES, tidied, type Area, type Arrangement, type Place } from '../boards/arrange';
import { roomiestCell, sideInCells, type Cell } from '../boards/cells';
import { arrangedSide, mostThatFit, splitFelt, type Split } from '../boards/split';
import type { BoardLimits } from '../contract';
import type { MatchingDials } from './levels';

/** A card's long side, in short sides, and the short side of the tile that is printed on it. */
export const CARD = { length: 1.55, print: 0.66 };
export const CARD_CELL: Cell = { width: CARD.length + 0.14, height: 1.14, angle: 0 };
export const MOST_CARDS = 5;

/** Unturned tiles lie like the one on the card. */
export const layingOf = (dials: MatchingDials): Arrangement => ({ ...dials, flat: true });

/** The share of its area's height that a card takes. */
const CARD_HEIGHT = 0.86;
/** The share of a snug tray's height that is half of its gaps. */
const TRAY_SLACK = 0.1;

const cardSide = (area: Area): number => Math.min(250, area.height * CARD_HEIGHT, (area.width * 0.6) / CARD.length);

/** The deck, the card in play and the pile of matched cards, side by side. */
export function cardPlaces(area: Area): Record<'deck' | 'card' | 'pile', Place> {
  const side = cardSide(area);
  const margin = (area.width - side * CARD.length) / 2;
  const small = Math.min(side * 0.6, (margin * 0.8) / CARD.length);
  const at = (x: number, size: number): Place => ({ x, y: area.height * 0.53, side: size, angle: 0 });
  return { deck: at(margin / 2, small), card: at(area.width / 2, side), pile: at(area.width - margin / 2, small) };
}

/** On the smallest felts the gaps between the tiles give way, until the card's tile is half the size of a target. */
function withReadableCard(split: Split): Split {
  const { work, tray, ease } = split;
  const lacking = work.minSide / 2 / CARD.print / CARD_HEIGHT - work.height;
  if (lacking <= 0 || ease < 0) return split;
  const taken = Math.min(Math.ceil(lacking), tray.height * TRAY_SLACK);
  const cut = work.height + taken;
  return { ...split, work: { ...work, height: cut }, tray: { ...tray, top: cut, height: tray.height - taken } };
}

export function splitFor(dials: MatchingDials, limits: BoardLimits): Split {
  if (dials.mode === 'cards') {
    const traySide = arrangedSide(dials.tiles, layingOf(dials));
    return withReadableCard(splitFelt(limits, (area) => cardSide(area) * CARD.print, traySide));
  }
  const { pairs } = dials;
  // Here the cards are chosen too, so they may be no smaller than a tile.
  return splitFelt(
    limits,
    (area) => sideInCells(pairs, CARD_CELL, area),
    (area) => sideInCells(pairs, roomiestCell(pairs, area), area),
    1,
  );
}

export function fit(wanted: MatchingDials, limits: BoardLimits): MatchingDials {
  const dials = { ...wanted, colored: wanted.colored && limits.colors };
  const fits = (changes: Partial<MatchingDials>): boolean => splitFor({ ...dials, ...changes }, limits).fits;
  if (dials.mode === 'pairs' && fits({ pairs: 2 }))
    return { ...dials, pairs: mostThatFit(Math.min(dials.pairs, limits.maxTiles), 2, (pairs) => fits({ pairs })) };

  // Pairs that had to become cards are still a choice, whatever the dial that they did not use says.
  const wantedTiles = dials.mode === 'pairs' ? Math.max(FEWEST_CHOICES, dials.tiles) : dials.tiles;
  const most = Math.min(wantedTiles, limits.maxTiles, tileSet(dials.range).length - MOST_CARDS + 1);
  const least = Math.min(FEWEST_CHOICES, most);
  // A tight screen loses the turns and the scatter before it loses the choice.
  const eased = { ...(fits({ mode: 'cards', tiles: least }) ? dials : tidied(dials)), mode: 'cards' } as const;
  return { ...eased, tiles: mostThatFit(most, least, (tiles) => fits({ ...eased, tiles })) };
}
