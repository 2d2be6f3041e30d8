import type { Random } from '../../tiles/random';
import { isDouble, tileSet, type Tile } from '../../tiles/tile';
import { evenShare } from '../boards/counts';
import { reversed, tileIn } from '../boards/facing';
import type { LineDials } from './levels';
import { canUseAll, movesFor, numberAt, openEnds, played, type Line } from './line';

export interface Deal {
  readonly line: Line;
  /** In `match`, a hand for each tile to lay. Otherwise one hand. */
  readonly hands: readonly (readonly Tile[])[];
  /** What free play draws from. */
  readonly stock: readonly Tile[];
}

const TRIES = 300;

/** How many tiles a `match` board adds to its line. */
export function stretchOf({ items, range }: LineDials): number {
  return evenShare(items, range === 3 ? [3, 4, 2] : range === 4 ? [4, 5, 3, 2] : [8, 6, 5, 4, 3, 2]);
}

export function isOnePipOff(tile: Tile, line: Line, ends: number): boolean {
  return openEnds(line, ends).some((end) =>
    [tile.low, tile.high].some((half) => Math.abs(half - numberAt(line, end)) === 1),
  );
}

function opening(set: readonly Tile[], random: Random): Line {
  // A blank end would give a beginner nothing to look for.
  const { low, high } = random.pick(set.filter((tile) => tile.low > 0 && !isDouble(tile)));
  return [random.pick([[low, high], reversed([low, high])] as const)];
}

const unused = (set: readonly Tile[], line: Line): Tile[] => {
  const laid = new Set(line.map(tileIn));
  return set.filter((tile) => !laid.has(tile));
};

function tryMatch(dials: LineDials, random: Random): Deal | undefined {
  const set = tileSet(dials.range);
  const first = opening(set, random);
  const hands: Tile[][] = [];
  for (let line = first; hands.length < stretchOf(dials);) {
    const moves = random.shuffle(unused(set, line)).map((tile) => ({ tile, fits: movesFor(tile, line, dials.ends) }));
    // In the smallest set, only the last tile may leave a blank at the end.
    const blankAllowed = dials.range > 3 || hands.length + 1 === stretchOf(dials);
    const move = moves.find(({ tile, fits }) => fits.length === 1 && (blankAllowed || tile.low > 0))?.fits[0];
    const others = moves.filter(({ fits }) => fits.length === 0).map(({ tile }) => tile);
    if (!move || others.length < dials.tiles - 1) return undefined;
    const near = dials.likeness === 'close' ? others.filter((tile) => isOnePipOff(tile, line, dials.ends)) : [];
    hands.push(random.shuffle([...new Set([move.tile, ...near, ...others])].slice(0, dials.tiles)));
    line = played(line, move);
  }
  return { line: first, hands, stock: [] };
}

/** A pile is a line walked at random and then picked up. It keeps to few numbers, so that there are forks. */
function tryPile(dials: LineDials, needsTrap: boolean, random: Random): Deal | undefined {
  const { tiles, ends, range } = dials;
  const numbers = random
    .shuffle(Array.from({ length: range + 1 }, (_, number) => number))
    .slice(0, 3 + Math.ceil(tiles / 3));
  const set = tileSet(range).filter(({ low, high }) => numbers.includes(low) && numbers.includes(high));
  const first = opening(set, random);
  const pile: Tile[] = [];
  let trap = false;
  for (let line = first; pile.length < tiles;) {
    const moves = unused(set, line).flatMap((tile) => movesFor(tile, line, ends));
    if (moves.length === 0) return undefined;
    const move = random.pick(moves);
    pile.push(move.tile);
    line = played(line, move);
  }
  for (let [line, left] = [first, pile]; left.length > 0 && !trap;) {
    const moves = left.flatMap((tile) => movesFor(tile, line, ends));
    const good = moves.filter((move) =>
      canUseAll(
        left.filter((tile) => tile !== move.tile),
        played(line, move),
        ends,
      ),
    );
    const move = random.pick(good);
    trap = good.length < moves.length;
    [line, left] = [played(line, move), left.filter((tile) => tile !== move.tile)];
  }
  return trap || !needsTrap ? { line: first, hands: [random.shuffle(pile)], stock: [] } : undefined;
}

/** Free play never leaves a hand with nothing to lay while the stock has a tile that fits. */
export function freshen(
  hand: readonly (Tile | undefined)[],
  stock: readonly Tile[],
  line: Line,
  ends: number,
  swapAt: number,
): { hand: (Tile | undefined)[]; stock: Tile[] } {
  const rest = [...stock];
  const drawn = hand.map((tile) => tile ?? rest.shift());
  const fits = (tile?: Tile): boolean => tile !== undefined && movesFor(tile, line, ends).length > 0;
  const rescue = drawn.some(fits) ? undefined : rest.find(fits);
  if (!rescue) return { hand: drawn, stock: rest };
  const at = swapAt % drawn.length;
  return {
    hand: drawn.map((tile, index) => (index === at ? rescue : tile)),
    stock: [...rest.filter((tile) => tile !== rescue), drawn[at] as Tile],
  };
}

function dealFree(dials: LineDials, random: Random): Deal {
  const set = tileSet(dials.range);
  const line = opening(set, random);
  const empty = Array.from<undefined>({ length: dials.tiles });
  const { hand, stock } = freshen(
    empty,
    random.shuffle(unused(set, line)),
    line,
    dials.ends,
    random.int(0, dials.tiles - 1),
  );
  return { line, hands: [hand.filter((tile) => tile !== undefined)], stock };
}

export function deal(dials: LineDials, random: Random): Deal {
  if (dials.free) return dealFree(dials, random);
  for (let tried = 0; tried < TRIES; tried++) {
    const dealt =
      dials.mode === 'match' ? tryMatch(dials, random) : tryPile(dials, dials.tiles > 3 && tried < 20, random);
    if (dealt) return dealt;
  }
  throw new RangeError(`No line can be dealt with ${dials.tiles} tiles up to ${dials.range}`);
}
