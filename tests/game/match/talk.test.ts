import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameHeadline } from '../../../src/game/match/ending';
import { emptyHandAdvice, misfitAdvice, promptFor, shoutFor, whyStuck } from '../../../src/game/match/talk';
import { handOf, play } from '../../../src/game/rules/round';
import { viewOf } from '../../../src/game/rules/view';
import { textOf } from '../../words/translators';
import { anySetup, randomRound } from '../support/arbitrary';
import { position, tiles } from '../support/position';

const seen = (...staged: Parameters<typeof position>) => viewOf(position(...staged));

const ARMS = '6-6 6-1 6-2 6-3 6-5';
const NO_MORE_FIVES = `${ARMS} 1-5 2-5 3-5 4-5 0-4 0-5 5-5`;

test.each([
  [`${ARMS} 5-5`, 'Chickie fives!'],
  [`${ARMS} 5-5 5-0 5-1`, undefined],
  [`${ARMS} 5-5 5-0 5-1 5-2`, 'Chicken foot!'],
  [ARMS, undefined],
])('after %s the shout is %s', (table, words) => {
  const call = shoutFor(seen(table, '0-0 | 1-1'));
  expect(call && textOf(call)).toBe(words);
});

test('a place chosen with no tile in hand asks for a tile only if one may fit', () => {
  const advice = (hand, marked) => {
    const round = position(ARMS, `${hand} | 1-1`, '4-4');
    return emptyHandAdvice(viewOf(round), round.table.places[0], marked).key;
  };
  expect(advice('1-4', true)).toBe('game.say.pickFirst');
  expect(advice('0-0', true)).toBe('game.say.draw');
  expect(advice('0-0', false)).toBe('game.say.pickFirst');
});

test('the last toe of the double blank is a blank', () => {
  const round = position(`${ARMS} 1-0 0-0 0-2 0-3`, '0-4 | 1-1');
  expect(textOf(promptFor(viewOf(round), true))).toBe('Chicken foot! 1 more blank');
});

test('a draw clucks once, and so does a pass at an empty yard', () => {
  const drawn = play(position(ARMS, '0-0 | 1-1', '4-4'), { kind: 'draw', by: 0 });
  const kept = play(drawn, { kind: 'pass', by: 0 });
  const passed = play(position(ARMS, '0-0 | 1-1'), { kind: 'pass', by: 0 });
  expect([drawn, kept, passed].map((round) => shoutFor(viewOf(round))?.key)).toEqual([
    'game.say.cluck',
    undefined,
    'game.say.cluck',
  ]);
});

test.each([
  [`${ARMS} 5-5 5-0`, '5-1', true, 'Chicken foot! 2 more fives'],
  [`${ARMS} 5-5 5-0`, '0-1', true, 'You have no fives. Draw a tile'],
  [`${ARMS} 5-5 5-0`, '0-1', false, 'Chicken foot! 2 more fives'],
])('on %s, holding %s (marked: %s), the prompt is "%s"', (table, hand, marked, words) => {
  expect(textOf(promptFor(seen(table, `${hand} | 1-1`, '5-2'), marked))).toBe(words);
});

test('a foot that cannot be finished is explained', () => {
  expect(textOf(whyStuck(seen(NO_MORE_FIVES, '0-1 | 1-1', '2-2')))).toBe(
    'All the fives are out, so this foot can’t be finished',
  );
});

test.each([
  [`${ARMS} 5-5 5-0`, 'The foot needs fives first'],
  ['6-6 6-1', 'The middle needs sixes first'],
  [`${ARMS} 1-2`, 'You need twos or threes or fives'],
])('a tile that fits nowhere on %s is told "%s"', (table, words) => {
  expect(textOf(misfitAdvice(seen(table, '0-4 | 1-1'), tiles('0-4')[0]!))).toBe(words);
});

test('every position has its words in both languages', () => {
  fc.assert(
    fc.property(anySetup, (table) => {
      for (const round of randomRound(table).slice(0, -1)) {
        const said = [
          promptFor(viewOf(round), true),
          misfitAdvice(viewOf(round), handOf(round, round.turn)[0]!),
          shoutFor(viewOf(round)) ?? [],
        ].flat();
        expect(said.flatMap((phrase) => [textOf(phrase), textOf(phrase, 'es')]).join()).not.toMatch(/game\.|\{\{/);
      }
    }),
    { numRuns: 15 },
  );
});

test('the people beat the fox even if a hen plays for them at the end', () => {
  const round = { ...position('6-6', '0-1 | 5-5', '', { rounds: 1 }), ending: 'blocked' as const };
  const players = [
    { name: 'Ann', bot: 'steady' },
    { name: 'Fox', bot: 'easy', hen: 'fox' },
  ];
  expect(textOf(gameHeadline({ rules: round.rules, players, rounds: [round] }, String))).toBe('You beat the fox!');
});

test.each([
  ['0-1 | 0-2 | 0-3', undefined, 'Ann wins!'],
  ['0-3 | 1-2 | 5-5', undefined, 'Ann, Bo share the win!'],
  ['5-5 | 0-1 | 0-2', 'fox', 'You beat the fox!'],
  ['5-5 | 0-3 | 0-2', 'fox', 'The fox wins this time'],
  ['5-5 | 1-1 | 0-2', 'fox', 'You and the fox share the win!'],
])('ending on %s (%s) reads "%s"', (hands, hen, words) => {
  const round = { ...position('6-6', hands, '', { rounds: 1 }), ending: 'blocked' as const };
  const players = [{ name: 'Ann' }, { name: 'Bo' }, { name: 'Cy', bot: 'easy', hen }];
  expect(textOf(gameHeadline({ rules: round.rules, players, rounds: [round] }, (names) => names.join(', ')))).toBe(
    words,
  );
});

test('once a tile is picked up, the prompt says where it goes', () => {
  const round = position(ARMS, '1-0 | 2-2');
  expect([false, true].map((holding) => textOf(promptFor(viewOf(round), true, holding)))).toEqual([
    'Match a lit-up place',
    'Now put it on a lit-up place',
  ]);
});
