import type { Settings } from '../settings/schema';

/** `auto` leaves the size to the print dialog. */
export const PAPERS = ['auto', 'letter', 'a4'] as const;
export const INKS = ['color', 'black'] as const;

export interface Printing {
  readonly paper: (typeof PAPERS)[number];
  readonly ink: (typeof INKS)[number];
  readonly text: Settings['size'];
}

/**
 * The space between a page's heading and its foot, in millimeters. Every page is laid out in the part that A4 and
 * Letter have in common, so that it is the same on both.
 */
export const BODY = { width: 186, height: 206 };

/** A tile's length in millimeters. */
export const TILE_LENGTH = { min: 30, real: 48, max: 80 };

export function inPages<T>(things: readonly T[], perPage: number): T[][] {
  return Array.from({ length: Math.ceil(things.length / perPage) }, (_, page) =>
    things.slice(page * perPage, (page + 1) * perPage),
  );
}
