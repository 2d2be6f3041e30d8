import { seededRandom, type Random } from '../../tiles/random';
import { tileSet, type Tile } from '../../tiles/tile';
import { capacity } from '../boards/arrange';
import { atMost } from '../boards/dials';
import { lookalikes } from '../boards/lookalikes';
import type { BoardLimits } from '../contract';
import { canTell, clueFor, fits, halfFits, isRiddle, tellsOneHalf, usesColor, type Clue } from './clues';
import { tableArea } from './layout';
import { DIALS, type SpyDials } from './levels';

/** What stays the same from the first clue to the last. One person alone is a game with one player. */
export interface Game {
  readonly mode: SpyDials['together'];
  readonly players: readonly { readonly name?: string; readonly hen?: number; readonly dials: SpyDials }[];
  /** The dials of a clue that several look for at once. */
  readonly common: SpyDials;
  readonly goal: number;
  readonly seed: number;
  readonly taken: readonly { readonly seat: number; readonly tile: Tile; readonly round: number }[];
}

/** One clue, with a table of its own. */
export interface SpyState extends Game {
  readonly round: number;
  readonly dials: SpyDials;
  /** From left to right. */
  readonly tiles: readonly Tile[];
  readonly clue: Clue;
  readonly stage: 'rules' | 'handover' | 'call' | 'listen' | 'claim' | 'pick' | 'taken' | 'passed' | 'over';
  /** Who may pick a tile, or just did. */
  readonly finder?: number;
  /** The wrong tile that ended a player's turn. */
  readonly missed?: Tile;
  /** Those who claimed this clue and missed, and wait while the others try. */
  readonly waiting: readonly number[];
}

export const tilesOf = ({ taken }: Game, seat: number): Game['taken'] => taken.filter((take) => take.seat === seat);
export const seatsOf = ({ players }: Game): number[] => players.map((_, seat) => seat);
export const winnersOf = (game: Game): number[] =>
  seatsOf(game).filter((seat) => tilesOf(game, seat).length >= game.goal);

export function callerOf({ mode, players, round }: SpyState): number | undefined {
  return mode === 'caller' ? (round + players.length - 1) % players.length : undefined;
}

/** Whether more than one player looks for each clue, so that the clue has to be claimed. */
export function sharesClue(mode: SpyDials['together'], players: number): boolean {
  return mode === 'race' || (mode === 'caller' && players > 2);
}

export const isRace = ({ mode, players }: Game): boolean => sharesClue(mode, players.length);

export function claimants(state: SpyState): number[] {
  return seatsOf(state).filter((seat) => seat !== callerOf(state) && !state.waiting.includes(seat));
}

export function searchStage(game: Game): 'claim' | 'pick' {
  return isRace(game) ? 'claim' : 'pick';
}

export function afterClue(state: SpyState): SpyState['stage'] {
  return state.dials.once ? 'listen' : searchStage(state);
}

export function openingStage(state: SpyState): SpyState['stage'] {
  return state.mode === 'caller' ? 'call' : afterClue(state);
}

/** In turns, those later in the round may still draw level: otherwise going first would win. */
export function isOver(state: SpyState): boolean {
  if (winnersOf(state).length === 0) return false;
  const later = isRace(state) ? [] : seatsOf(state).slice((state.round % state.players.length) + 1);
  return !later.some((seat) => tilesOf(state, seat).length === state.goal - 1);
}

export function fitTable(dials: SpyDials, limits: BoardLimits, players: number): SpyDials {
  const inNumbers = tellsOneHalf(dials.clue) ? 'number' : 'numbers';
  const clue = usesColor(dials.clue) && !limits.colors ? inNumbers : dials.clue;
  // Only one tile on the table fits the clue.
  const inSet = tileSet(dials.range).length - (tellsOneHalf(clue) ? dials.range : 0);
  const onTable = capacity(tableArea(limits, players), dials);
  return { ...dials, clue, tiles: atMost(DIALS.tiles, dials.tiles, inSet, onTable) };
}

function wrongTiles(clue: Clue, target: Tile, { range, tiles, likeness }: SpyDials, random: Random): Tile[] {
  const wrong = tileSet(range).filter((tile) => !fits(clue, tile));
  if (!isRiddle(clue) || likeness !== 'half') return lookalikes(target, wrong, tiles - 1, likeness, random);
  const rank = (tile: Tile): number => Number(!halfFits(clue, tile));
  return random
    .shuffle(wrong)
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, tiles - 1);
}

export function dealRound(game: Game, round: number, limits: BoardLimits): SpyState {
  const random = seededRandom(game.seed, round);
  const finder = isRace(game) ? undefined : round % game.players.length;
  const dials = fitTable(game.players[finder ?? -1]?.dials ?? game.common, limits, game.players.length);
  const tellable = tileSet(dials.range).filter((tile) => canTell(dials.clue, tile));
  const fresh = tellable.filter((tile) => !game.taken.some((take) => take.tile === tile));
  const target = random.pick(fresh.length > 0 ? fresh : tellable);
  const clue = clueFor(dials.clue, target, random);

  const tiles = random.shuffle([target, ...wrongTiles(clue, target, dials, random)]);
  const state: SpyState = { ...game, round, dials, tiles, clue, finder, missed: undefined, waiting: [], stage: 'pick' };
  return { ...state, stage: openingStage(state) };
}
