import type { ChooseTurn } from '../../../../src/activities/contract';
import type { MemoryDials } from '../../../../src/activities/matching-cards/visual-memory/levels';
import type { MemoryState } from '../../../../src/activities/matching-cards/visual-memory/rules';

const idOf = (halves: readonly number[]): string => [...halves].sort().join('-');

/** The tiles behind the other doors, and the choices. */
export function tilesOn({ tiles, door, choices }: MemoryState): { id: string }[] {
  return [...tiles.filter((_, at) => at !== door), ...choices].map((halves) => ({ id: idOf(halves) }));
}

/** Any choice that was on show fits, whichever door it was behind. */
export default function judge({ stage, tiles, choices, pairs, compared }: MemoryState, turn: ChooseTurn): string[] {
  if (stage === 'ready') return [...turn.choices];
  if (stage === 'ask') return choices.filter((choice) => tiles.some((tile) => `${tile}` === `${choice}`)).map(idOf);
  const pair = pairs[compared];
  return pair ? [['left', 'right'][pair.indexOf(Math.max(...pair))]] : [];
}

/**
 * The bits to keep, times the root of the seconds for which they are kept over the seconds there were to take each tile
 * in. A wait with something to do counts twice. Where a half is shared between choices both must be kept, and a color
 * halves the bits, since it is a second way to hold the same number.
 */
export function difficulty(
  { tiles, choices, pairs }: MemoryState,
  { range, colored, wait, glance }: MemoryDials,
): number {
  const halves = new Set(choices.flat()).size < 2 * choices.length ? 2 : 1;
  const bits = (tiles.length * halves * Math.log2(range + 1)) / (colored ? 2 : 1);
  return bits * Math.sqrt((wait * (pairs.length > 0 ? 2 : 1)) / (glance / 1000));
}
