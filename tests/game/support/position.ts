import { presetRules, type Rules } from '../../../src/game/rules/houseRules';
import { startRound, type Play, type Round } from '../../../src/game/rules/round';
import { EMPTY_TABLE, fits, isFoot, lay } from '../../../src/game/rules/table';
import { parseTile, type Tile } from '../../../src/tiles/tile';

export const tiles = (text: string): Tile[] => (text.match(/\S+/g) ?? []).map((id) => parseTile(id)!);

/**
 * A round with seat 0 to move, under `quick` rules unless they are changed. Each tile of `table` goes on a foot that it
 * fits, or else on the first place that it fits. Hands are parted by `|`.
 */
export function position(table: string, hands: string, yard = '', changes: Partial<Rules> = {}): Round {
  const rules = { ...presetRules('quick', 2), ...changes };
  const deal = { hands: hands.split('|').map(tiles), yard: tiles(yard) };
  let laid = EMPTY_TABLE;
  const moves = tiles(table).map((tile): Play => {
    const fitting = laid.places.filter((place) => fits(tile, place));
    const place = fitting.find(isFoot) ?? fitting[0];
    laid = lay(laid, tile, place, rules.arms);
    return { kind: 'play', by: 1, tile, place, call: false };
  });
  return { ...startRound(rules, 0, deal), opening: moves[0]!.tile, yard: deal.yard, table: laid, moves, turn: 0 };
}

/** The seat to move plays `id` against `on`. */
export function playing(round: Round, id: string, on: string, call = false): Play {
  const place = round.table.places.find((free) => free.on.id === on);
  return { kind: 'play', by: round.turn, tile: parseTile(id)!, place, call };
}
