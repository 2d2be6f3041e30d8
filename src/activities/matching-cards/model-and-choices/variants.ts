import type { Random } from '../../../tiles/random';
import {
  cellsApart,
  cellsOf,
  countOf,
  EVERY_CELL,
  flippedAcross,
  flippedDown,
  PATTERNS,
  posesOf,
  usualPattern,
  type Pattern,
} from './patterns';

// Variants are halves that could be taken for each other. They have the same number of pips, and so the same color.

/** What a cover leaves of a half: the cells that can be read, and those that it lies over, wholly or in part. */
export interface View {
  readonly seen: Pattern;
  readonly covered: Pattern;
}

export const IN_FULL_VIEW: View = { seen: EVERY_CELL, covered: 0 };

export interface VariantsWanted {
  readonly pips: number;
  readonly howMany: number;
  /** What they start from: a domino's own pattern, or one with no symmetry to hold on to. */
  readonly patterns: 'usual' | 'jumbled';
  readonly view: View;
}

/** Two pips in other places make a figure plainly another. */
const PLAINLY_APART = 4;

const POSES = PATTERNS.map(posesOf);
const isPoseOf = (a: Pattern, b: Pattern): boolean => POSES[a]?.includes(b) ?? false;
const isSymmetrical = (pattern: Pattern): boolean => (POSES[pattern]?.lastIndexOf(pattern) ?? 0) > 0;

/** The first of the options with the most merit. */
function best<Option>(options: readonly Option[], meritOf: (option: Option) => number): Option {
  const merits = options.map(meritOf);
  return options[merits.indexOf(Math.max(...merits))] as Option;
}

/** Starts from `first`, and keeps adding the option that goes best with all of those taken so far. */
export function gather<Option>(
  first: Option,
  options: readonly Option[],
  howMany: number,
  meritBeside: (option: Option, taken: Option) => number,
): Option[] {
  const taken = [first];
  while (taken.length < howMany)
    taken.push(best(options, (option) => Math.min(...taken.map((other) => meritBeside(option, other)))));
  return taken;
}

const withPips = (pips: number, random: Random): Pattern[] =>
  random.shuffle(PATTERNS.filter((pattern) => countOf(pattern) === pips));

/** A cover should have a pip to hide. */
function appealOf(pattern: Pattern, { patterns, view }: VariantsWanted): number {
  return (pattern & view.covered ? 6 : 0) + (isSymmetrical(pattern) === (patterns === 'jumbled') ? 0 : 1);
}

function variantsBy(
  meritBeside: (pattern: Pattern, other: Pattern) => number,
  wanted: VariantsWanted,
  random: Random,
): Pattern[] {
  const { pips, howMany, patterns, view } = wanted;
  const options = withPips(pips, random);
  const starts = patterns === 'usual' ? [usualPattern(pips), ...options] : options;
  const first = best(starts, (pattern) => appealOf(pattern, wanted));
  return gather(first, options, howMany, (pattern, other) =>
    (pattern ^ other) & view.seen ? meritBeside(pattern, other) : -Infinity,
  );
}

/** Figures that differ plainly, and not just by a turn or a flip. */
export function otherFigures(wanted: VariantsWanted, random: Random): Pattern[] {
  const meritBeside = (pattern: Pattern, other: Pattern): number =>
    2 * Math.min(PLAINLY_APART, countOf((pattern ^ other) & wanted.view.seen)) +
    (isPoseOf(pattern, other) ? 0 : 5) +
    appealOf(pattern, wanted);
  return variantsBy(meritBeside, wanted, random);
}

/** Each has one pip in another place than the others have it, as near as can be. */
export function withOnePipMoved(wanted: VariantsWanted, random: Random): Pattern[] {
  function meritBeside(pattern: Pattern, other: Pattern): number {
    const [from = 0, to = 0, ...more] = cellsOf(pattern ^ other);
    return -3 * more.length - cellsApart(from, to);
  }
  return variantsBy(meritBeside, wanted, random);
}

/** A lopsided figure and its mirror images. */
export function mirrorImages({ pips, howMany }: VariantsWanted, random: Random): Pattern[] {
  const sets = withPips(pips, random).map((one) => [one, flippedDown(one), flippedAcross(one)].slice(0, howMany));
  const gapsIn = (set: Pattern[]): number[] => set.flatMap((a, at) => set.slice(0, at).map((b) => countOf(a ^ b)));
  return best(sets, (set) => Math.min(PLAINLY_APART, ...gapsIn(set)));
}
