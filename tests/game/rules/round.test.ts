import { describe, expect, test } from 'vitest';
import { outcome, roundScores } from '../../../src/game/rules/game';
import { PRESET_NAMES, presetRules, rulesProblem, type Rules } from '../../../src/game/rules/houseRules';
import { moveRefusal } from '../../../src/game/rules/refusal';
import { isStuck, play, startRound } from '../../../src/game/rules/round';
import { legalMoves } from '../../../src/game/rules/view';
import { playing, position, tiles } from '../support/position';

const ARMS = '6-6 6-1 6-2 6-3 6-4';
const NO_MORE_FOURS = `${ARMS} 1-4 2-4 3-4 4-5 0-4 4-4`;

test.each<[string, string, string, Partial<Rules>, string[]]>([
  ['the arms come first', '6-6 6-1', '1-2 6-3', {}, ['3-6']],
  ['any end is open once the arms are down', ARMS, '1-5 0-0 4-4', {}, ['1-5', '4-4']],
  ['a foot takes only its number', `${ARMS} 4-4`, '4-5 1-5', {}, ['4-5']],
  ['a strict foot bars the other ends', `${ARMS} 4-4`, '1-5', {}, ['draw']],
  ['the third toe opens the table', `${ARMS} 4-4 4-0 4-5 4-3`, '1-1', {}, ['1-1']],
  ['a friendly foot comes first for who can add to it', `${ARMS} 4-4`, '4-5 1-5', { foot: 'friendly' }, ['4-5']],
  ['a friendly foot lets the others play on', `${ARMS} 4-4`, '1-5', { foot: 'friendly' }, ['1-5']],
  ['any of several friendly feet will do', `${ARMS} 4-4 3-3`, '4-5 3-0 1-5', { foot: 'friendly' }, ['4-5', '0-3']],
  ['a short foot holds while its number is about', `${ARMS} 4-4`, '1-5', { foot: 'short' }, ['draw']],
  ['a short foot ends with its number', NO_MORE_FOURS, '0-1', { foot: 'short' }, ['0-1']],
  ['a strict foot never ends', NO_MORE_FOURS, '0-1', {}, ['draw']],
])('%s', (_, table, hand, rules, expected) => {
  const moves = legalMoves(position(table, `${hand} | 2-2`, '5-5', rules));
  expect([...new Set(moves.map((move) => (move.kind === 'play' ? move.tile.id : move.kind)))]).toEqual(expected);
});

test.each<[string, Rules['opening'], number, string, string, number]>([
  ['the highest double held', 'highest', 0, '2-2 0-1 | 4-4 0-2', '4-4', 1],
  ['the top double when none is held', 'highest', 3, '1-2 0-1 | 3-4 0-2', '6-6', 1],
  ["the round's double", 'descending', 4, '2-2 0-1 | 4-4 0-2', '2-2', 0],
  ['the top double again after the blank', 'descending', 7, '2-2 0-1 | 4-4 0-2', '6-6', 1],
])('a round opens with %s', (_, opening, number, hands, double, seat) => {
  const deal = { hands: hands.split('|').map(tiles), yard: tiles('0-5 6-6') };
  const round = startRound({ ...presetRules('quick', 2), opening }, number, deal);
  expect([round.opening.id, round.turn]).toEqual([double, seat]);
  const opened = play(round, legalMoves(round)[0]!);
  expect(opened.turn).toBe(1 - seat);
  expect(opened.hands[seat]).toHaveLength(double === '6-6' ? 2 : 1);
  expect(opened.yard).not.toContain(round.opening);
});

test.each<[Rules['drawnTile'], string, string[]]>([
  ['may', '1-5', ['play', 'pass']],
  ['must', '1-5', ['play']],
  ['must', '5-5', ['pass']],
])('under "%s", a drawn %s allows %j', (drawnTile, yard, kinds) => {
  const drawn = play(position(ARMS, '0-0 | 2-2', `${yard} 0-5`, { drawnTile }), { kind: 'draw', by: 0 });
  expect(legalMoves(drawn).map((move) => move.kind)).toEqual(kinds);
  expect(moveRefusal(drawn, { kind: 'draw', by: 0 })).toEqual({ reason: 'drewAlready' });
});

test('a play on a toe of an unfinished strict foot is refused, with what is needed', () => {
  const round = position(`${ARMS} 4-4 4-5`, '5-0 4-0 | 2-2');
  expect(moveRefusal(round, playing(round, '0-5', '4-5'))).toMatchObject({ reason: 'footFirst', needs: { number: 4 } });
});

test.each([
  [true, 'play'],
  [false, 'skip'],
])('with the last-tile call made (%s), the next turn is a %s', (call, kind) => {
  let round = position(ARMS, '1-5 3-0 | 2-0 5-5 0-0', '', { lastTileCall: true });
  round = play(round, playing(round, '1-5', '1-6', call));
  round = play(round, playing(round, '0-2', '2-6'));
  expect(legalMoves(round)[0]?.kind).toBe(kind);
});

describe('the end', () => {
  test.each(['1-5', '1-1'])('playing %s as the last tile ends the round at once', (last) => {
    const round = position(ARMS, `${last} | 2-3 0-5`, '5-5');
    const ended = play(round, playing(round, last, '1-6'));
    expect([ended.ending, roundScores(ended), legalMoves(ended)]).toEqual(['out', [0, 10], []]);
  });

  test.each<[Partial<Rules>, number[]]>([
    [{ blankPenalty: 50 }, [55, 10]],
    [{ blankPenalty: 0 }, [5, 10]],
    [{ blankPenalty: 50, scoring: 'tiles' }, [2, 1]],
  ])('a blocked round with 0-0 in a hand scores, under %j, %j', (rules, scores) => {
    const round = position(NO_MORE_FOURS, '0-0 | 5-5', '2-3', rules);
    expect(isStuck(round)).toBe(true);
    const drawn = play(round, { kind: 'draw', by: 0 });
    expect(drawn.ending).toBeUndefined();
    const ended = play(drawn, { kind: 'pass', by: 0 });
    expect([ended.ending, roundScores(ended)]).toEqual(['blocked', scores]);
  });

  test('equal totals share the win', () => {
    const round = play(position(NO_MORE_FOURS, '2-3 | 0-5 | 5-5', '', { rounds: 1 }), { kind: 'pass', by: 0 });
    const players = ['A', 'B', 'C'].map((name) => ({ name }));
    expect(outcome({ rules: round.rules, players, rounds: [round] })).toEqual({ totals: [5, 5, 10], winners: [0, 1] });
  });
});

test('the presets deal the hands that they promise', () => {
  const hands = PRESET_NAMES.map((name) =>
    [2, 3, 4, 5, 6, 7, 8]
      .filter((players) => !rulesProblem(presetRules(name, players), players, name))
      .map((players) => presetRules(name, players).hand)
      .join(' '),
  );
  expect(hands).toEqual(['7 5 5 5 4', '9 7 7 7 7', '7 7 7 7 7', '5 5 5', '11 11 11 11 11 9 9']);
});

test.each<[Partial<Rules>, number, string]>([
  [{ arms: 8 }, 2, 'arms'],
  [{ hand: 15 }, 2, 'tiles'],
  [{}, 1, 'players'],
  [{}, 5, 'players'],
])('quick with %j for %i is refused for its %s', (changes, players, kind) => {
  expect(rulesProblem({ ...presetRules('quick', players), ...changes }, players, 'quick')?.kind).toBe(kind);
});

describe('the rules trust only the ids in a move', () => {
  const round = position('6-6', '1-1 2-6 | 5-5');
  const legal = playing(round, '2-6', '6-6');

  test('a legal move that went through JSON is accepted, and plays the same', () => {
    const [copiedRound, copiedMove] = JSON.parse(JSON.stringify([round, legal]));
    expect([moveRefusal(round, copiedMove), moveRefusal(copiedRound, legal)]).toEqual([undefined, undefined]);
    expect(play(round, copiedMove)).toEqual(play(round, legal));
  });

  test('1-1 is refused on 6-6, whatever number the place or the tile claims', () => {
    const double = playing(round, '1-1', '6-6');
    const forged = [
      { ...double, place: { ...double.place!, number: 1 } },
      { ...double, tile: { id: '1-1', low: 6, high: 6 } },
    ];
    for (const move of forged)
      expect(moveRefusal(round, move)).toMatchObject({ reason: 'mismatch', needs: { number: 6 } });
  });

  test('a forged number does not turn a legal tile around', () => {
    const forged = { ...legal, tile: { id: '2-6', low: 4, high: 6 }, place: { ...legal.place!, number: 2 } };
    expect(play(round, forged)).toEqual(play(round, legal));
  });
});
