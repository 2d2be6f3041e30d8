import { tileOf, type Tile } from '../../tiles/tile';

/** A tile in a line: its halves in the order in which the line reads. */
export type Facing = readonly [first: number, second: number];

export const tileIn = ([first, second]: Facing): Tile => tileOf(first, second);

export const reversed = ([first, second]: Facing): Facing => [second, first];

export const lowFirst = ({ low, high }: Tile): Facing => [low, high];
