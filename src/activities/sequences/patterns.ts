import type { Random } from '../../tiles/random';
import { pipTotal, tileSet } from '../../tiles/tile';
import { span } from '../boards/counts';
import { reversed, type Facing } from '../boards/facing';
import type { SequenceDials } from './levels';

export type Pattern = Exclude<SequenceDials['pattern'], 'mixed'>;

const MIXED = ['steps', 'down', 'counting', 'totals', 'twos'] as const;

/** The longest line that numbers up to `range` allow. */
export function longest(pattern: SequenceDials['pattern'], range: number): number {
  return pattern === 'counting' ? Math.floor((range + 1) / 2) : range + 1;
}

/** How many colors take turns. The line must show them start over before it asks for a color. */
export const periodOf = (length: number): number => (length >= 6 ? 3 : 2);

export function patternFor({ pattern, length, range }: SequenceDials, random: Random): Pattern {
  return pattern === 'mixed' ? random.pick(MIXED.filter((kind) => longest(kind, range) >= length)) : pattern;
}

function colorLine(length: number, range: number, random: Random): Facing[] {
  const colors = random.shuffle(span(1, range)).slice(0, periodOf(length));
  const rest = random.shuffle(span(0, range).filter((number) => !colors.includes(number)));
  const partners = colors.map(() => random.shuffle(rest));
  return span(0, length - 1).map((at): Facing => {
    const turn = at % colors.length;
    return [colors[turn] as number, partners[turn]?.pop() as number];
  });
}

export function lineOf(pattern: Pattern, length: number, range: number, random: Random): Facing[] {
  const run = (top: number, by = 1): number[] => {
    const start = random.int(0, top - (length - 1) * by);
    return span(0, length - 1).map((at) => start + at * by);
  };
  const set = random.shuffle(tileSet(range)).map(({ low, high }): Facing => [low, high]);
  switch (pattern) {
    case 'none':
      return set
        .filter(([, high]) => high > 0)
        .slice(0, length)
        .map((tile) => random.pick([tile, reversed(tile)]));
    case 'doubles':
    case 'down': {
      const doubles = run(range).map((number): Facing => [number, number]);
      return pattern === 'down' ? doubles.reverse() : doubles;
    }
    case 'steps': {
      const kept = random.int(1, range);
      return run(range).map((number) => [kept, number]);
    }
    case 'counting':
      return run(range - 1, 2).map((number) => [number, number + 1]);
    case 'colors':
      return colorLine(length, range, random);
    default:
      return run(2 * range, pattern === 'twos' ? 2 : 1).map((total): Facing => {
        const { low, high } = random.pick(tileSet(range).filter((tile) => pipTotal(tile) === total));
        return [low, high];
      });
  }
}
