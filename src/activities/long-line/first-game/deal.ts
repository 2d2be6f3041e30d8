import type { Random } from '../../../tiles/random';
import { includesTile, tileOf, type Tile } from '../../../tiles/tile';
import { span } from '../../boards/counts';
import { tileIn } from '../../boards/facing';
import type { GameDials } from './levels';
import { TOES, type Deal, type Laid, type Move } from './state';

/**
 * A hand with one tile that fits. Each tile has one number of its own, and a second that any may share, so that the
 * right one does not stand out. The `lure` is a number that shows on the table but cannot be played on.
 */
function moveFor(laid: Laid, down: readonly Tile[], lure: number | undefined, dials: GameDials, random: Random): Move {
  const [end, far] = laid.facing;
  const numbers = random.shuffle(span(1, dials.range)).filter((number) => number !== end && number !== lure);
  const decoys = [...(lure ? [lure] : []), ...numbers.filter((number) => number !== far)].slice(0, dials.choices - 1);
  const shared = numbers.filter((number) => !decoys.includes(number));
  const wrong = decoys.map((decoy) => {
    const free = shared.map((number) => tileOf(decoy, number)).filter((tile) => !includesTile(down, tile));
    return free.length > 0 ? random.pick(free) : tileOf(decoy, 0);
  });
  const tile = tileIn(laid.facing);
  return { by: 'child', kind: 'pick', tile, hand: random.shuffle([tile, ...wrong]), hensHand: [], ends: [end] };
}

/** The numbers in any order: those of the range, or more where a board needs more. */
const numbersFor = ({ range, choices }: GameDials, needed: number, random: Random): number[] =>
  random.shuffle(span(1, Math.max(range, needed, choices + 1)));

function withMoves(
  table: Laid[],
  given: number,
  lures: (number | undefined)[],
  dials: GameDials,
  random: Random,
): Deal {
  const tiles = table.map(({ facing }) => tileIn(facing));
  const moves = table
    .slice(given)
    .map((laid, at) => moveFor(laid, tiles.slice(0, given + at), lures[at], dials, random));
  return { table, moves };
}

/** In a line of several moves, one wrong tile matches the half that has just been covered. */
export function dealLine(dials: GameDials, random: Random): Deal {
  const numbers = numbersFor(dials, dials.moves + 2, random);
  const table = span(0, dials.moves).map((at): Laid => ({
    facing: numbers.slice(at, at + 2) as [number, number],
    as: at === 0 ? 'first' : 'line',
  }));
  return withMoves(table, 1, dials.moves > 1 ? numbers : [], { ...dials, range: numbers.length }, random);
}

/** One wrong tile would go on from the toe that has just been laid, as it could in a line. */
export function dealFoot(dials: GameDials, random: Random): Deal {
  const numbers = numbersFor(dials, TOES + 2, random);
  const [double, ...others] = numbers as [number, number, ...number[]];
  const table: Laid[] = [
    { facing: [others[0], double], as: 'first' },
    { facing: [double, double], as: 'double' },
    ...others.slice(1, TOES + 1).map((far): Laid => ({ facing: [double, far], as: 'toe' })),
  ];
  return withMoves(table, 2, others, { ...dials, range: numbers.length }, random);
}
