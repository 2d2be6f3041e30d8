import { hasNumber, otherHalf, type Tile } from '../../tiles/tile';
import type { Facing } from '../boards/facing';

export type Line = readonly Facing[];
export type End = 'tail' | 'head';

export interface Move {
  readonly tile: Tile;
  readonly end: End;
}

export function numberAt(line: Line, end: End): number {
  return (end === 'head' ? line[0]?.[0] : line.at(-1)?.[1]) ?? 0;
}

/** The ends that can be played on. Two that show one number are as good as one. */
export function openEnds(line: Line, ends: number): End[] {
  return ends === 1 || numberAt(line, 'head') === numberAt(line, 'tail') ? ['tail'] : ['tail', 'head'];
}

export function movesFor(tile: Tile, line: Line, ends: number): Move[] {
  return openEnds(line, ends)
    .filter((end) => hasNumber(tile, numberAt(line, end)))
    .map((end) => ({ tile, end }));
}

export function facingOf(line: Line, { tile, end }: Move): Facing {
  const joint = numberAt(line, end);
  return end === 'tail' ? [joint, otherHalf(tile, joint)] : [otherHalf(tile, joint), joint];
}

export function extend(line: Line, end: End, facing: Facing): Line {
  return end === 'tail' ? [...line, facing] : [facing, ...line];
}

export const played = (line: Line, move: Move): Line => extend(line, move.end, facingOf(line, move));

/**
 * Whether every tile of the pile can still be laid. Numbers are points and tiles are paths between them, so this is
 * Euler's walk: all must be joined up, and only the walk's two ends may have an odd count.
 */
export function canUseAll(pile: readonly Tile[], line: Line, ends: number): boolean {
  const tail = numberAt(line, 'tail');
  // With both ends open, the line itself is one more path.
  const paths = pile.map(({ low, high }): Facing => [low, high]);
  if (ends === 2) paths.push([numberAt(line, 'head'), tail]);

  const reached = new Set([tail]);
  for (const number of reached)
    paths.filter((path) => path.includes(number)).forEach(([a, b]) => reached.add(a).add(b));
  if (paths.some(([number]) => !reached.has(number))) return false;

  const odd = [...reached].filter((number) => paths.flat().filter((half) => half === number).length % 2 === 1);
  return odd.length === 0 || (odd.length === 2 && (ends === 2 || odd.includes(tail)));
}
