import type { Random } from '../../../tiles/random';
import { includesTile, isDouble, tileSet } from '../../../tiles/tile';
import { span } from '../../boards/counts';
import { lowFirst, reversed, tileIn, type Facing } from '../../boards/facing';
import type { MemoryDials } from './levels';

/** More than anyone can answer, so that there is something to do for the whole wait. */
const PAIRS_A_SECOND = 2;
const MOST_TO_COMPARE = 9;

export interface Deal {
  /** One behind each door. */
  readonly tiles: readonly Facing[];
  /** The door that will be asked about. */
  readonly door: number;
  readonly choices: readonly Facing[];
  /** Numbers to compare during the wait. */
  readonly pairs: readonly (readonly [number, number])[];
}

/** How many different numbers a set of choices is made of. */
export const numbersFor = (choices: number): number => (choices > 2 ? 2 + choices / 2 : 2 * choices);

/**
 * Two choices share nothing. More are every pairing of a few left halves with a few right ones, so that each is as
 * like the others as any other is, and one half never tells which was shown.
 */
function balancedChoices({ choices, range }: MemoryDials, random: Random): Facing[] {
  const numbers = random.shuffle(span(0, range)).slice(0, numbersFor(choices));
  if (choices <= 2) return span(0, choices - 1).map((at) => [numbers[2 * at], numbers[2 * at + 1]] as Facing);
  const pairings = numbers.slice(0, 2).flatMap((one) => numbers.slice(2).map((other): Facing => [one, other]));
  return random.shuffle(random.int(0, 1) ? pairings : pairings.map(reversed));
}

/** Near enough that the pips have to be counted, which stops the tile's numbers from being said over. */
function pairToCompare(random: Random): [number, number] {
  const more = random.int(3, MOST_TO_COMPARE);
  const fewer = more - random.int(1, 2);
  return random.int(0, 1) ? [more, fewer] : [fewer, more];
}

export function deal(dials: MemoryDials, random: Random): Deal {
  // The answer is drawn from finished choices, so nothing about them can point to it.
  const choices = balancedChoices(dials, random);
  const wanted = random.pick(choices);
  // No choice is a double, so a double on show would be known not to matter.
  const unused = tileSet(dials.range).filter((tile) => !isDouble(tile) && !includesTile(choices.map(tileIn), tile));
  const others = random
    .shuffle(unused)
    .slice(0, dials.tiles - 1)
    .map((tile) => (random.int(0, 1) ? lowFirst(tile) : reversed(lowFirst(tile))));
  const door = random.int(0, others.length);
  const pairs = span(1, dials.busy ? PAIRS_A_SECOND * dials.wait : 0).map(() => pairToCompare(random));
  return { tiles: [...others.slice(0, door), wanted, ...others.slice(door)], door, choices, pairs };
}

export const wantedIn = ({ tiles, door }: Deal): Facing => tiles[door] as Facing;
