import type { Size } from './camera';

export const CARD_GAP = 8;
const LARGEST_CARD = 260;

export interface CardGrid {
  readonly columns: number;
  readonly side: number;
  /** How many cards there is room for. */
  readonly cells: number;
}

/** The largest squares that let `count` cards fit; if those are under `least`, as many as fit at that size. */
export function cardGrid(count: number, { width, height }: Size, least: number): CardGrid {
  const share = (length: number, parts: number): number => Math.floor((length + CARD_GAP) / parts) - CARD_GAP;
  let best = { columns: 1, side: 0, cells: count };
  for (let columns = 1; columns <= count; columns++) {
    const side = Math.min(share(width, columns), share(height, Math.ceil(count / columns)), LARGEST_CARD);
    if (side > best.side) best = { columns, side, cells: count };
  }
  if (best.side >= least) return best;
  const room = (length: number): number => Math.max(1, Math.floor((length + CARD_GAP) / (least + CARD_GAP)));
  return { columns: room(width), side: least, cells: Math.max(2, room(width) * room(height)) };
}

/** Divides the felt between the cards and the map. The map gives way until the cards fit, but stays a target. */
export function shareFelt(count: number, { width, height }: Size, least: number): { cards: Size; map: Size } {
  const beside = width > height * 1.35;
  const length = (beside ? width : height) - CARD_GAP;
  const cut = (part: number): Size => (beside ? { width: part, height } : { width, height: part });
  const shares = [beside ? 0.36 : 0.42, 0.3, 0].map((share) => Math.max(least, Math.floor(share * length)));
  const map = shares.find((part) => cardGrid(count, cut(length - part), least).cells >= count) ?? least;
  return { cards: cut(length - map), map: cut(map) };
}
