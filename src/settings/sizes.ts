import type { Settings } from './schema';

/** The least short side of a target, in pixels. The theme's tokens hold the same numbers. */
export const TARGET_MIN: Record<Settings['size'], number> = { standard: 48, large: 72, huge: 96 };

/** The least short side of a tile that is only looked at, in pixels. */
export const TILE_MIN: Record<Settings['size'], number> = { standard: 24, large: 36, huge: 48 };

/** The least size of text, in pixels. */
export const TEXT_MIN: Record<Settings['size'], number> = { standard: 18, large: 24, huge: 32 };
