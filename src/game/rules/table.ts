import { hasNumber, isDouble, otherHalf, sameTile, type Tile } from '../../tiles/tile';
import type { Rules } from './houseRules';

export const TOES = 3;

/** Somewhere a tile can go. */
export interface Place {
  /** `6-6:2` is place 2 on 6-6. A move names its place by this, and the rules look up the rest. */
  readonly id: string;
  /** The tile played against. */
  readonly on: Tile;
  /** Which arm or toe, from 0. A tile that is no double has only place 0. */
  readonly index: number;
  /** The number that a tile needs to go here. */
  readonly number: number;
}

export interface LaidTile {
  readonly tile: Tile;
  /** The opening double has none. */
  readonly place: Place | undefined;
}

export interface Table {
  /** In the order of play. */
  readonly laid: readonly LaidTile[];
  /** Every unfilled place, whether or not a foot bars it for now. */
  readonly places: readonly Place[];
}

export const EMPTY_TABLE: Table = { laid: [], places: [] };

export function isFoot(place: Place): boolean {
  return isDouble(place.on);
}

export function placeId(on: Tile, index: number): string {
  return `${on.id}:${index}`;
}

export function findPlace(places: readonly Place[], id: string | undefined): Place | undefined {
  return places.find((place) => place.id === id);
}

export function fits(tile: Tile, place: Place): boolean {
  return hasNumber(tile, place.number);
}

/** The table with one more tile. A tile with no place is the opening double. */
export function lay(table: Table, tile: Tile, place: Place | undefined, arms: number): Table {
  const places = place ? table.places.filter((other) => other.id !== place.id) : [];
  const number = place ? otherHalf(tile, place.number) : tile.low;
  const offered = !place ? arms : isDouble(tile) ? TOES : 1;
  for (let index = 0; index < offered; index++) places.push({ id: placeId(tile, index), on: tile, index, number });
  return { laid: [...table.laid, { tile, place }], places };
}

/** Whether every tile with this number is on the table. */
export function isAllOut(table: Table, number: number, rules: Rules): boolean {
  let out = 0;
  for (const { tile } of table.laid) if (hasNumber(tile, number)) out++;
  return out > rules.set;
}

/** The places of the feet that count, which come before any other place. */
export function footPlaces(table: Table, rules: Rules): Place[] {
  const feet = table.places.filter(isFoot);
  return rules.foot === 'strict' ? feet : feet.filter((place) => !isAllOut(table, place.number, rules));
}

/** Where someone who holds this hand is allowed to play, whether or not they have a tile that fits. */
export function openPlaces(table: Table, rules: Rules, hand: readonly Tile[]): readonly Place[] {
  const feet = footPlaces(table, rules);
  const footFirst = rules.foot === 'friendly' ? anyFits(hand, feet) : feet.length > 0;
  return footFirst ? feet : table.places;
}

/** The numbers that these places need, one bit each: a hand is checked against them at every turn. */
function neededBits(places: readonly Place[]): number {
  let bits = 0;
  for (const place of places) bits |= 1 << place.number;
  return bits;
}

function anyFits(tiles: readonly Tile[], places: readonly Place[]): boolean {
  const needed = neededBits(places);
  for (const tile of tiles) if (needed & ((1 << tile.low) | (1 << tile.high))) return true;
  return false;
}

export function canPlay(table: Table, rules: Rules, hand: readonly Tile[]): boolean {
  return anyFits(hand, openPlaces(table, rules, hand));
}

/** How many places this double has left. */
export function placesLeft(table: Table, double: Tile): number {
  return table.places.filter((place) => sameTile(place.on, double)).length;
}
