import type { Random } from '../../tiles/random';
import { distinctTiles, hasNumber, isDouble, pipTotal, tileSet, type Tile } from '../../tiles/tile';
import { spread } from '../boards/spread';
import type { SortingDials } from './levels';
import { belongs, meets, nestsFor, type Nest, type Rule } from './nests';

export interface Deal {
  /** The nests, and those that take their place if the rule changes. */
  readonly rounds: readonly (readonly Nest[])[];
  /** In the order in which they reach the tray. */
  readonly tiles: readonly Tile[];
  /** In the nests from the start, as clues to a hidden rule. */
  readonly clues: readonly Tile[];
}

const CLUES_IN_A_NEST = 2;
const MOST_TO_PICK_OUT = 4;
const TRIES = 200;

/** Few people would say that the double blank is a double, or that its total is even. */
const withPips = (range: number): Tile[] => tileSet(range).slice(1);

function rulesOf({ rule, colored }: SortingDials, random: Random): Rule[] {
  if (rule === 'hidden') return [random.pick(['number', 'doubles', 'total', 'parity'] as const)];
  if (rule !== 'changing') return [rule];
  // A number always has the same color, so the change is between a half and the whole tile.
  return random.shuffle([colored ? 'color' : 'number', random.pick(['total', 'parity'] as const)]);
}

function toPickOut(nest: Nest, { tiles, range }: SortingDials, random: Random): Tile[] {
  const set = random.shuffle(withPips(range));
  const wanted = set.filter((tile) => belongs(tile, nest)).slice(0, Math.min(MOST_TO_PICK_OUT, Math.ceil(tiles / 2)));
  // With two conditions, the other tiles meet one of them, so that neither can be ignored.
  const others = set.filter((tile) => !belongs(tile, nest));
  const halfRight = nest.map((condition) => others.filter((tile) => meets(tile, condition)));
  const inTurn = others.flatMap((_, at) => halfRight.flatMap((list) => list[at] ?? []));
  return spread(wanted, distinctTiles([...inTurn, ...others]).slice(0, tiles - wanted.length), random);
}

/** Whether a total is above all of one nest's clues and below all of the other's, so that nothing tells its nest. */
function liesBetween(tile: Tile, clues: readonly Tile[]): boolean {
  const [low, high] = [clues.slice(0, CLUES_IN_A_NEST), clues.slice(CLUES_IN_A_NEST)];
  return low.every((clue) => pipTotal(clue) < pipTotal(tile)) && high.every((clue) => pipTotal(clue) > pipTotal(tile));
}

function attempt(dials: SortingDials, count: number, random: Random): Deal {
  const rounds = rulesOf(dials, random).map((rule) => nestsFor(rule, dials.nests, dials.range, random));
  const [nests = []] = rounds;
  if (nests[0] && nests.length === 1) return { rounds, clues: [], tiles: toPickOut(nests[0], dials, random) };

  const hasOneHome = (tile: Tile): boolean =>
    rounds.every((round) => round.filter((nest) => belongs(tile, nest)).length === 1);
  const set = random.shuffle(withPips(dials.range).filter(hasOneHome));
  const homes = nests.map((nest) => set.filter((tile) => belongs(tile, nest)));
  const clues = homes.flatMap((home) => home.splice(0, dials.rule === 'hidden' ? CLUES_IN_A_NEST : 0));
  const byHiddenTotal = dials.rule === 'hidden' && nests[0]?.[0].kind === 'total';
  const stocks = homes.map((home) => home.filter((tile) => !(byHiddenTotal && liesBetween(tile, clues))));
  const tiles = stocks.flatMap((stock) => stock.splice(0, 1));
  // The rest fall at random, so that counting what a nest holds tells nothing.
  while (tiles.length < count && stocks.some((stock) => stock.length > 0))
    tiles.push(...random.pick(stocks).splice(0, 1));
  return { rounds, clues, tiles: random.shuffle(tiles) };
}

/** Whether the clues in the two nests could be told apart by more than one kind of rule. */
function isMisleading(clues: readonly Tile[]): boolean {
  const [left, right] = [clues.slice(0, CLUES_IN_A_NEST), clues.slice(CLUES_IN_A_NEST)];
  const parts = (test: (tile: Tile) => boolean): boolean =>
    (left.every(test) && !right.some(test)) || (right.every(test) && !left.some(test));
  const readings = [
    parts(isDouble),
    parts((tile) => pipTotal(tile) % 2 === 0),
    clues.some((clue) => parts((tile) => pipTotal(tile) <= pipTotal(clue))),
    clues.some(({ low, high }) => [low, high].some((number) => parts((tile) => hasNumber(tile, number)))),
  ];
  return clues.length > 0 && readings.filter(Boolean).length > 1;
}

export function deal(dials: SortingDials, random: Random): Deal {
  const needsSeveral = dials.rule === 'changing' || dials.rule === 'hidden';
  const count = Math.max(dials.tiles, needsSeveral ? 4 : dials.nests);
  for (let tried = 0; tried < TRIES; tried++) {
    const dealt = attempt(dials, count, random);
    const noNestEmpty = dealt.rounds.flat().every((nest) => dealt.tiles.some((tile) => belongs(tile, nest)));
    if (dealt.tiles.length === count && noNestEmpty && !isMisleading(dealt.clues)) return dealt;
  }
  throw new RangeError(`No ${count} tiles up to ${dials.range} sort by ${dials.rule}`);
}
