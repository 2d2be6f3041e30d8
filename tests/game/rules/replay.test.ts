import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outcome } from '../../../src/game/rules/game';
import { toRecord, type GameRecord } from '../../../src/game/rules/record';
import { replay, replayText } from '../../../src/game/rules/replay';

const FIXTURE = readFileSync('tests/fixtures/game-v1.json', 'utf8');
const record = (): GameRecord => JSON.parse(FIXTURE);

test('a version 1 record is read, and written back the same', () => {
  const result = replayText(FIXTURE);
  expect(result.ok && toRecord(result.game)).toEqual(record());
});

test('tiles can be written either way round, places left out and further fields added', () => {
  const loose = FIXTURE.replace(/"(\d)-(\d)"/g, '"$2-$1"').replace(/"place"/g, '"remark"');
  const result = replayText(loose);
  expect(result.ok && outcome(result.game)).toEqual({ totals: record().totals, winners: record().winners });
});

test('a game saved just after a draw is accepted as unfinished', () => {
  const { totals, winners, rounds, ...rest } = record();
  const number = rounds.findIndex((round) => round.moves.some((move) => move.draw));
  const { hands, yard, moves } = rounds[number]!;
  const cut = { hands, yard, moves: moves.slice(0, moves.findIndex((move) => move.draw) + 1) };
  const result = replay({ ...rest, rounds: [...rounds.slice(0, number), cut] });
  expect(result.ok && result.game.rounds[number]?.drawn?.id).toBe(cut.moves.at(-1)!.draw);
});

test.each<[string, (record: GameRecord) => unknown, RegExp]>([
  ['a later version', (r) => Object.assign(r, { version: 2 }), /"version"/],
  ['an unknown rule value', (r) => Object.assign(r.rules, { foot: 'loose' }), /"rules.foot"/],
  ['too many arms', (r) => Object.assign(r.rules, { arms: 8 }), /8 arms/],
  ['a tile dealt twice', (r) => r.rounds[1]!.yard.push(r.rounds[1]!.yard[0]!), /^round 1: .* dealt twice/],
  ['a lost tile', (r) => r.rounds[0]!.yard.pop(), /^round 0: .* missing/],
  ['a tile that is none', (r) => (r.rounds[0]!.moves[2] = { by: 0, play: '3-x' }), /^round 0, move 2: .*not a tile/],
  ['a move out of turn', (r) => (r.rounds[1]!.moves[1]!.by = 7), /^round 1, move 1: .*the turn of/],
  ['a move after the end', (r) => r.rounds[0]!.moves.push({ by: 0, pass: true }), /^round 0, move \d+: .*over/],
  ['a wrong draw', (r) => r.rounds.forEach((round) => round.yard.reverse()), /^round \d, move \d+: the next tile/],
  ['a wrong score', (r) => (r.rounds[2]!.scores = [9, 9]), /^round 2: the stated scores are \[9,9\]/],
  ['a wrong total', (r) => (r.totals = [99, 0]), /stated totals/],
  ['a wrong winner', (r) => (r.winners = []), /stated winners/],
])('%s is refused, with its place', (_, spoil, error) => {
  const spoiled = record();
  spoil(spoiled);
  expect(replay(spoiled)).toMatchObject({ ok: false, error: expect.stringMatching(error) });
});

test('nothing put anywhere in a record makes it throw', () => {
  fc.assert(
    fc.property(fc.nat(600), fc.jsonValue({ maxDepth: 1 }), (target, junk) => {
      let seen = 0;
      const result = replay(JSON.parse(FIXTURE, (_, value) => (seen++ === target ? junk : value)));
      return result.ok || result.error.length > 0;
    }),
    { numRuns: 400 },
  );
});
