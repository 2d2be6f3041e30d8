import type { Random } from '../../tiles/random';
import { distinctTiles, isDouble, tileSet, withoutTile, type Tile } from '../../tiles/tile';
import { span } from '../boards/counts';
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
const TRIES_FOR_A_TRAP = 20;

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
  const laid = new Set(line.map((facing) => tileIn(facing).id));
  return set.filter(({ id }) => !laid.has(id));
};

function tryMatch(dials: LineDials, stretch: number, random: Random): Deal | undefined {
  const set = tileSet(dials.range);
  const first = opening(set, random);
  const hands: Tile[][] = [];
  for (let line = first; hands.length < stretch;) {
    const moves = random.shuffle(unused(set, line)).map((tile) => ({ tile, fits: movesFor(tile, line, dials.ends) }));
    // In the smallest set, only the last tile may leave a blank at the end.
    const blankAllowed = dials.range > 3 || hands.length + 1 === stretch;
    const move = moves.find(({ tile, fits }) => fits.length === 1 && (blankAllowed || tile.low > 0))?.fits[0];
    const others = moves.filter(({ fits }) => fits.length === 0).map(({ tile }) => tile);
    if (!move || others.length < dials.tiles - 1) return undefined;
    const near = dials.likeness === 'close' ? others.filter((tile) => isOnePipOff(tile, line, dials.ends)) : [];
    hands.push(random.shuffle(distinctTiles([move.tile, ...near, ...others]).slice(0, dials.tiles)));
    line = played(line, move);
  }
  return { line: first, hands, stock: [] };
}

/** Whether, on the way to using every tile, a tile would fit that strands another. */
function hasTrap(pile: readonly Tile[], line: Line, ends: number): boolean {
  const moves = pile.flatMap((tile) => movesFor(tile, line, ends));
  if (moves.some((move) => !canUseAll(withoutTile(pile, move.tile), played(line, move), ends))) return true;
  return moves[0] !== undefined && hasTrap(withoutTile(pile, moves[0].tile), played(line, moves[0]), ends);
}

/** A pile is a line walked at random and then picked up. The walk keeps to few numbers, so that there are forks. */
function tryPile({ tiles, ends, range }: LineDials, needsTrap: boolean, random: Random): Deal | undefined {
  const numbers = random.shuffle(span(0, range)).slice(0, 3 + Math.ceil(tiles / 3));
  const set = tileSet(range).filter(({ low, high }) => numbers.includes(low) && numbers.includes(high));
  const first = opening(set, random);
  const walked: Tile[] = [];
  for (let line = first; walked.length < tiles;) {
    const moves = unused(set, line).flatMap((tile) => movesFor(tile, line, ends));
    if (moves.length === 0) return undefined;
    const move = random.pick(moves);
    walked.push(move.tile);
    line = played(line, move);
  }
  const pile = random.shuffle(walked);
  return !needsTrap || hasTrap(pile, first, ends) ? { line: first, hands: [pile], stock: [] } : undefined;
}

/** Free play never leaves a hand with nothing to lay while the stock has a tile that fits. */
export function freshen(
  hand: readonly (Tile | null)[],
  stock: readonly Tile[],
  line: Line,
  ends: number,
  swapAt: number,
): { hand: (Tile | null)[]; stock: Tile[] } {
  const rest = [...stock];
  const drawn = hand.map((tile) => tile ?? rest.shift() ?? null);
  const fits = (tile: Tile | null): boolean => tile !== null && movesFor(tile, line, ends).length > 0;
  const rescue = drawn.some(fits) ? undefined : rest.find(fits);
  if (!rescue) return { hand: drawn, stock: rest };
  const at = swapAt % drawn.length;
  return {
    hand: drawn.map((tile, index) => (index === at ? rescue : tile)),
    stock: [...withoutTile(rest, rescue), drawn[at] as Tile],
  };
}

function dealFree(dials: LineDials, random: Random): Deal {
  const set = tileSet(dials.range);
  const line = opening(set, random);
  const empty = Array<null>(dials.tiles).fill(null);
  const { hand, stock } = freshen(
    empty,
    random.shuffle(unused(set, line)),
    line,
    dials.ends,
    random.int(0, dials.tiles - 1),
  );
  return { line, hands: [hand.filter((tile) => tile !== null)], stock };
}

/** `stretch` is how many tiles a `match` board adds to its line. */
export function deal(dials: LineDials, stretch: number, random: Random): Deal {
  if (dials.free) return dealFree(dials, random);
  for (let tried = 0; tried < TRIES; tried++) {
    const dealt =
      dials.mode === 'match'
        ? tryMatch(dials, stretch, random)
        : tryPile(dials, dials.tiles > 3 && tried < TRIES_FOR_A_TRAP, random);
    if (dealt) return dealt;
  }
  throw new RangeError(`No line can be dealt with ${dials.tiles} tiles up to ${dials.range}`);
}
