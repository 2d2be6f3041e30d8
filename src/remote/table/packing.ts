import type { MatchView } from '../../game/match/view';
import type { Game, Player } from '../../game/rules/game';
import type { Rules } from '../../game/rules/houseRules';
import { toRecord, type GameRecord } from '../../game/rules/record';
import { replay } from '../../game/rules/replay';
import type { Move, Round } from '../../game/rules/round';
import { EMPTY_TABLE, findPlace, lay } from '../../game/rules/table';
import { includesTile, parseTile, tileSet, type Tile } from '../../tiles/tile';

/** The seat, then `draw`, `pass`, `skip` or a tile, then the tile's place and whether it was called. */
type PackedMove = readonly [by: number, what: string, place?: string, call?: 1];

/** A view as it travels. The tiles on the felt follow from the moves, and the finished rounds travel apart. */
export interface PackedView extends Omit<
  MatchView,
  'rules' | 'players' | 'table' | 'moves' | 'finished' | 'hand' | 'settings'
> {
  readonly hand: readonly string[];
  readonly moves: readonly PackedMove[];
}

function packMove(move: Move): PackedMove {
  if (move.kind !== 'play') return [move.by, move.kind];
  const { by, tile, place, call } = move;
  if (!place) return [by, tile.id];
  return call ? [by, tile.id, place.id, 1] : [by, tile.id, place.id];
}

export function packView({ rules, players, table, finished, settings, hand, moves, ...rest }: MatchView): PackedView {
  return { hand: hand.map(({ id }) => id), moves: moves.map(packMove), ...rest };
}

/** A finished round shows every hand, but the tiles that nobody drew are put in the set's order. */
function withYardSorted(round: Round): Round {
  const { deal, yard, opening, rules } = round;
  const isUnseen = (tile: Tile): boolean => includesTile([...yard, opening], tile) && includesTile(deal.yard, tile);
  const drawn = deal.yard.filter((tile) => !isUnseen(tile));
  return { ...round, deal: { ...deal, yard: [...drawn, ...tileSet(rules.set).filter(isUnseen)] } };
}

export function packRounds(finished: Game): GameRecord['rounds'] {
  return toRecord({ ...finished, rounds: finished.rounds.map(withYardSorted) }).rounds;
}

export function unpackRounds(rounds: GameRecord['rounds'], rules: Rules, players: readonly Player[]): Game {
  const game = { rules, players, rounds: [] };
  if (rounds.length === 0) return game;
  const replayed = replay({ ...toRecord(game), rounds });
  if (!replayed.ok) throw new RangeError(replayed.error);
  return replayed.game;
}

/** `finished` also gives the view its rules and players. */
export function unpackView(packed: PackedView, finished: Game): MatchView {
  const { rules, players } = finished;
  let table = EMPTY_TABLE;
  const moves = packed.moves.map(([by, what, placeId, call]): Move => {
    const tile = parseTile(what);
    if (!tile) return { kind: what as 'draw' | 'pass' | 'skip', by };
    const place = findPlace(table.places, placeId);
    table = lay(table, tile, place, rules.arms);
    return { kind: 'play', by, tile, place, call: call === 1 };
  });
  const hand = packed.hand.map((id) => parseTile(id) as Tile);
  return { ...packed, rules, players, finished, table, moves, hand, settings: undefined };
}
