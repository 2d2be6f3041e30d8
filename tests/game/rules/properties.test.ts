import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playGame } from '../../../src/game/bots/selfplay';
import { outcome } from '../../../src/game/rules/game';
import { toRecord } from '../../../src/game/rules/record';
import { moveRefusal } from '../../../src/game/rules/refusal';
import { replayText } from '../../../src/game/rules/replay';
import { handOf, isStuck, type Move } from '../../../src/game/rules/round';
import { legalMoves } from '../../../src/game/rules/view';
import { seededRandom } from '../../../src/tiles/random';
import { tileSet } from '../../../src/tiles/tile';
import { anySetup, careless, randomRound } from '../support/arbitrary';

test('no tile is lost or doubled', () => {
  fc.assert(
    fc.property(anySetup, (table) => {
      const size = tileSet(table.rules.set).length;
      return randomRound(table)
        .slice(1)
        .map((round) => [...round.hands.flat(), ...round.yard, ...round.table.laid.map(({ tile }) => tile)])
        .every((all) => all.length === size && new Set(all).size === size);
    }),
    { numRuns: 200 },
  );
});

test('every round ends, with an empty hand or an empty yard, and nothing is played once it is stuck', () => {
  fc.assert(
    fc.property(anySetup, (table) => {
      const positions = randomRound(table);
      const last = positions.at(-1)!;
      expect(last.ending).toBe(last.hands.some((hand) => hand.length === 0) ? 'out' : 'blocked');
      if (last.ending === 'blocked') expect(last.yard).toEqual([]);
      expect((positions.find(isStuck) ?? last).table).toBe(last.table);
    }),
    { numRuns: 200 },
  );
});

test('a move is refused exactly when it is not among the legal ones', () => {
  const name = (move: Move) =>
    move.kind === 'play' ? `${move.tile.id} ${move.place?.on.id} ${move.place?.index}` : move.kind;
  fc.assert(
    fc.property(anySetup, (table) => {
      const round = seededRandom(table.seed).pick(randomRound(table).slice(1));
      const by = round.turn;
      const tried: Move[] = [
        ...(['draw', 'pass', 'skip'] as const).map((kind) => ({ kind, by })),
        ...handOf(round, by).flatMap((tile) =>
          round.table.places.map((place) => ({ kind: 'play' as const, by, tile, place, call: false })),
        ),
      ];
      const allowed = tried.filter((move) => !moveRefusal(round, move));
      expect(allowed.map(name).sort()).toEqual(legalMoves(round).map(name).sort());
    }),
    { numRuns: 300 },
  );
});

test('every record replays to the same result', () => {
  fc.assert(
    fc.property(anySetup, ({ rules, players: seats, seed }) => {
      const players = Array.from({ length: seats }, (_, seat) => ({ name: `Seat ${seat}` }));
      const game = playGame({ rules, players }, Array(seats).fill(careless), seed);
      const written = JSON.stringify(toRecord(game));
      const replayed = replayText(written);
      if (!replayed.ok) throw new Error(replayed.error);
      expect(outcome(replayed.game)).toEqual(outcome(game));
      expect(JSON.stringify(toRecord(replayed.game))).toBe(written);
    }),
    { numRuns: 60 },
  );
});
