import { describe, expect, test } from 'vitest';
import {
  callLastTile,
  drawTheRest,
  makeMove,
  seatToCall,
  seatWithScreen,
  takeBack,
  type Match,
} from '../../../src/game/match/match';
import { sidesOf } from '../../../src/game/match/sides';
import { turnItem } from '../../../src/game/match/turnItem';
import { lastRound } from '../../../src/game/rules/game';
import { presetRules, type Rules } from '../../../src/game/rules/houseRules';
import { startRound } from '../../../src/game/rules/round';
import { legalMoves } from '../../../src/game/rules/view';
import { ItemSchema } from '../../../src/storage/item';
import * as v from 'valibot';
import { playing, position, tiles } from '../support/position';

/** Seat 0 is a person. Seat 1, a bot unless `people` says otherwise, holds the opening double. */
function dealt(
  hands: string,
  yard = '0-0 1-1',
  { people = 1, ...changes }: Partial<Rules> & { people?: number } = {},
): Match {
  const rules = { ...presetRules('quick', 2), ...changes };
  const round = startRound(rules, 0, { hands: hands.split('|').map(tiles), yard: tiles(yard) });
  const players = round.hands.map((_, seat) => ({ name: `${seat}`, bot: seat < people ? undefined : 'easy' }));
  return { game: { rules, players, rounds: [round] }, seed: 1, supports: [], counted: [] };
}

function after(match: Match, moves: number): Match {
  if (moves === 0) return match;
  const move = legalMoves(lastRound(match.game))[0]!;
  return after(makeMove(match, move.kind === 'play' ? { ...move, call: false } : move), moves - 1);
}

describe('taking back', () => {
  test("undoes the tile and the bot's reply, once", () => {
    const opened = after(dealt('6-1 6-3 2-2 | 6-6 6-2 5-5'), 1);
    const back = takeBack(after(opened, 2));
    expect(lastRound(back.game)).toEqual(lastRound(opened.game));
    expect(back.takeBackTo).toBeUndefined();
  });

  test.each([
    ['a bot has drawn', dealt('6-1 6-3 2-2 | 6-6 4-2 5-5'), 3],
    ['the person has drawn', dealt('6-1 1-3 2-2 | 6-6 6-2 5-5'), 4],
    ['the round has ended', dealt('6-1 | 6-6 6-2 5-5'), 2],
    ['the next person has passed', dealt('6-1 6-3 | 6-6 4-2 5-5', '', { people: 2 }), 3],
  ])('is over once %s', (_, match, moves) => {
    const played = after(match, moves);
    expect(takeBack(played)).toBe(played);
  });

  test('returns a drawn tile to the hand, not to the yard', () => {
    const back = lastRound(takeBack(after(dealt('1-2 | 6-6 6-2 5-5', '6-4 0-0'), 3)).game);
    expect([back.drawn?.id, back.yard.length]).toEqual(['4-6', 1]);
  });
});

test('the last-tile call can be made until the next player moves', () => {
  const uncalled = after(dealt('6-1 6-3 | 6-6 6-2 5-5 4-4', '0-0', { lastTileCall: true }), 2);
  expect(seatToCall(lastRound(uncalled.game))).toBe(0);
  expect(legalMoves(lastRound(after(callLastTile(uncalled), 1).game))[0]?.kind).toBe('play');
  expect(legalMoves(lastRound(callLastTile(after(uncalled, 1)).game))[0]?.kind).toBe('skip');
});

test('the screen stays with a person while the bots move', () => {
  const match = dealt('6-1 6-5 | 6-2 6-4 | 6-6 6-3 0-1', '0-0', { people: 2 });
  expect([0, 1, 2, 3].map((moves) => seatWithScreen(after(match, moves)))).toEqual([0, 0, 1, 1]);
});

test('drawing the rest shares out the yard in turn and blocks the round', () => {
  const match = dealt('0-0 | 5-5');
  const stuck = position('6-6 6-1 6-2 6-3 6-4 1-4 2-4 3-4 4-5 0-4 4-4', '0-0 | 5-5', '0-1 0-2 0-3');
  const ended = lastRound(drawTheRest({ ...match, game: { ...match.game, rounds: [stuck] } }).game);
  expect([ended.ending, ended.hands]).toEqual(['blocked', [tiles('0-0 0-1 0-3'), tiles('5-5 0-2')]]);
  expect(drawTheRest(match)).toBe(match);
});

test("together, the people score their best seat's hand in each round", () => {
  const rounds = ['1-2 | 4-5 | 0-4', '5-5 | 0-1 | 1-1'].map((hands) => ({
    ...position('6-6', hands),
    ending: 'blocked' as const,
  }));
  const players = [{ name: 'A' }, { name: 'B' }, { name: 'Fox', bot: 'easy', hen: 'fox' }];
  expect(sidesOf({ rules: rounds[0]!.rules, players, rounds })).toEqual([
    { seats: [0, 1], scores: [3, 1], total: 4, leads: true },
    { seats: [2], scores: [4, 2], total: 6, leads: false },
  ]);
});

test('a turn is filed as a measured item, with its misfits, hints and cues', () => {
  const round = position('6-6 6-1', '6-2 3-4 | 5-5');
  const misfits = [{ tile: tiles('3-4')[0]!, ms: 900 }];
  const report = {
    seat: 0,
    round,
    move: playing(round, '2-6', '6-6'),
    ms: 2500,
    misfits,
    hints: 1,
    input: 'touch' as const,
    supports: [],
  };
  const filing = {
    id: 'a',
    runId: 'b',
    index: 0,
    time: '2025-01-02T10:00:00.000+00:00',
    cues: { verbal: 2, visual: 0, physical: 0 },
  };
  expect(v.parse(ItemSchema, turnItem(report, filing))).toMatchObject({
    result: 'measured',
    value: 1,
    durationMs: 2500,
    asked: 'has 6',
    shown: ['2-6', '3-4'],
    answers: ['2-6'],
    cues: { app: 1, verbal: 2 },
  });
});
