import * as v from 'valibot';
import { isDouble, parseTile, withoutTile, type Tile } from '../../tiles/tile';
import { outcome, roundScores, type Game } from './game';
import { RULE_VALUES, type Rules } from './houseRules';
import type { Deal, Round } from './round';

export const RECORD_FORMAT = 'chicken-yard/game';

export const RulesSchema = v.object({
  set: v.picklist(RULE_VALUES.set),
  hand: v.picklist(RULE_VALUES.hand, 'expected a whole number from 3 to 21'),
  arms: v.picklist(RULE_VALUES.arms),
  opening: v.picklist(RULE_VALUES.opening),
  foot: v.picklist(RULE_VALUES.foot),
  drawnTile: v.picklist(RULE_VALUES.drawnTile),
  scoring: v.picklist(RULE_VALUES.scoring),
  blankPenalty: v.picklist(RULE_VALUES.blankPenalty),
  lastTileCall: v.boolean(),
  rounds: v.picklist(RULE_VALUES.rounds, 'expected a whole number from 1 to 13'),
}) satisfies v.GenericSchema<Rules>;

export const TileSchema = v.pipe(
  v.string(),
  v.check(
    (text) => parseTile(text) !== undefined,
    (issue) => `${issue.received} is not a tile`,
  ),
  v.transform((text) => parseTile(text) as Tile),
);

export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

const MoveSchema = v.pipe(
  v.object({
    by: Count,
    play: v.optional(TileSchema),
    on: v.optional(TileSchema),
    place: v.optional(Count),
    call: v.optional(v.boolean()),
    draw: v.optional(TileSchema),
    pass: v.optional(v.literal(true)),
    skip: v.optional(v.literal(true)),
  }),
  v.check(
    (move) => [move.play, move.draw, move.pass, move.skip].filter(Boolean).length === 1,
    'a move needs exactly one of "play", "draw", "pass" and "skip"',
  ),
);

export const DealSchema = v.object({ hands: v.array(v.array(TileSchema)), yard: v.array(TileSchema) });

const RoundSchema = v.object({
  ...DealSchema.entries,
  moves: v.array(MoveSchema),
  scores: v.optional(v.array(v.number())),
});

export const RecordSchema = v.object({
  format: v.literal(RECORD_FORMAT),
  version: v.literal(1),
  rules: RulesSchema,
  players: v.array(
    v.object({ name: v.string(), bot: v.optional(v.string()), hen: v.fallback(v.optional(v.string()), undefined) }),
  ),
  rounds: v.array(RoundSchema),
  totals: v.optional(v.array(v.number())),
  winners: v.optional(v.array(v.number())),
});

/** A game as it is saved and shared. */
export type GameRecord = v.InferInput<typeof RecordSchema>;
export type ReadRound = v.InferOutput<typeof RoundSchema>;
export type ReadMove = v.InferOutput<typeof MoveSchema>;

const ids = (tiles: readonly Tile[]): string[] => tiles.map((tile) => tile.id);

export function writeDeal({ hands, yard }: Deal): v.InferInput<typeof DealSchema> {
  return { hands: hands.map(ids), yard: ids(yard) };
}

function writeRound(round: Round): GameRecord['rounds'][number] {
  const draws = withoutTile(round.deal.yard, round.opening);
  const moves = round.moves.map((move): v.InferInput<typeof MoveSchema> => {
    const { by } = move;
    if (move.kind === 'draw') return { by, draw: draws.shift()?.id };
    if (move.kind !== 'play') return { by, [move.kind]: true };
    const { tile, place, call } = move;
    return {
      by,
      play: tile.id,
      ...(place && { on: place.on.id }),
      ...(place && isDouble(place.on) && { place: place.index }),
      ...(call && { call }),
    };
  });
  return { ...writeDeal(round.deal), moves, ...(round.ending && { scores: roundScores(round) }) };
}

export function toRecord(game: Game): GameRecord {
  const { rules, players, rounds } = game;
  return {
    format: RECORD_FORMAT,
    version: 1,
    rules,
    players: [...players],
    rounds: rounds.map(writeRound),
    ...outcome(game),
  };
}
