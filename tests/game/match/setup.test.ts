import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import {
  FIRST_SETUP,
  matchFrom,
  needsHub,
  onOneDevice,
  readLink,
  setupProblem,
  SetupSchema,
  withoutHub,
  withRemoteSeat,
} from '../../../src/game/match/setup';
import { lastRound } from '../../../src/game/rules/game';
import { presetRules } from '../../../src/game/rules/houseRules';
import { readMatch, writeMatch } from '../../../src/game/match/record';
import { textOf } from '../../words/translators';

const fixture = (name: string) => JSON.parse(readFileSync(`tests/fixtures/${name}.json`, 'utf8'));

function linked(query: string) {
  const link = readLink(new URLSearchParams(query));
  if ('problem' in link) throw new Error(textOf(link.problem));
  return matchFrom(link.setup, link.seed ?? 0, textOf);
}

test('a link gives its rules and seats, and the same deal for the same seed', () => {
  const match = linked('rules=tin&players=human,steady,clever&seed=4');
  expect(match.game.rules).toEqual(presetRules('tin', 3));
  expect(match.game.players.map(({ name, bot }) => `${name} ${bot}`)).toEqual([
    'Player 1 undefined',
    'Dot steady',
    'Hazel clever',
  ]);
  expect(linked('rules=tin&players=human,easy,easy&seed=4').game.rounds).toEqual(match.game.rounds);
  expect(linked('rules=tin&players=human,easy,easy&seed=5').game.rounds).not.toEqual(match.game.rounds);
});

test('hands are open in family only', () => {
  expect(['family', 'quick'].map((rules) => linked(`rules=${rules}`).supports.map(({ hand }) => hand))).toEqual([
    ['open', 'open'],
    ['secret', 'secret'],
  ]);
});

test.each([
  ['rules=constructor', /rules that don’t exist/],
  ['players=human,fox', /player that doesn’t exist/],
  ['players=human', /2 to 6 players/],
  ['seed=soon', /whole number/],
  [`rules=${JSON.stringify({ ...presetRules('quick', 2), hand: 15 })}`, /need 30 tiles, and the set has 28/],
])('the link %s says what is wrong', (query, words) => {
  expect(() => linked(query)).toThrow(words);
});

test('a version 1 set-up seats the people against the fox, with their supports', () => {
  const { game, supports } = matchFrom(v.parse(SetupSchema, fixture('game-setup-v1')), 1, textOf);
  expect(game.players.map(({ name }) => name)).toEqual(['Client A', 'Player 2', 'Fox']);
  expect(game.rules).toEqual({ ...presetRules('quick', 3), rounds: 2 });
  expect(supports[0]).toEqual({ hand: 'open', autoDraw: true, counting: 'touch', settings: { size: 'large' } });
});

test('a version 1 saved game resumes, and is saved again the same', () => {
  const saved = fixture('saved-game-v1');
  const match = readMatch(saved)!;
  expect(lastRound(match.game).moves).toHaveLength(saved.rounds[0].moves.length);
  const revision = saved.rounds[0].moves.length;
  expect(writeMatch(match)).toEqual({ ...saved, table: { ...saved.table, revision } });
});

test.each([{ rounds: [] }, { table: null }, { rules: {} }])('a saved game with %j is damaged', (damage) => {
  expect(readMatch({ ...fixture('saved-game-v1'), ...damage })).toBeUndefined();
});

test('a set-up needs a hub for a seat on another device, or for a television that someone plays at', () => {
  const hens = FIRST_SETUP.seats.map((seat) => ({ ...seat, bot: 'easy' as const }));
  expect(needsHub(FIRST_SETUP)).toBe(false);
  expect(needsHub({ ...FIRST_SETUP, seats: withRemoteSeat(FIRST_SETUP.seats) })).toBe(true);
  expect(needsHub({ ...FIRST_SETUP, television: true })).toBe(true);
  expect(needsHub({ ...FIRST_SETUP, television: true, seats: hens })).toBe(false);
});

test('without a hub, the seats on other devices go to hens or to people here', () => {
  const setup = { ...FIRST_SETUP, television: true, seats: withRemoteSeat(FIRST_SETUP.seats) };
  const third = (bot?: 'easy') => matchFrom(withoutHub(setup, bot), 1, textOf).game.players[2];
  expect(needsHub(withoutHub(setup))).toBe(false);
  expect([third(), third('easy')]).toEqual([
    { name: 'Player 3', hen: 'orange' },
    { name: 'Hazel', hen: 'orange', bot: 'easy' },
  ]);
});

test.each([
  ['human,easy,remote', [undefined, 'easy']],
  ['human,remote', [undefined, 'easy']],
  ['remote,remote', [undefined, 'easy']],
  ['remote,steady', ['steady', undefined]],
  ['human,remote,human', [undefined, undefined]],
])('without its other devices, %s is a game that can be played here', (players, bots) => {
  const { setup } = readLink(new URLSearchParams({ players })) as { setup: typeof FIRST_SETUP };
  const here = onOneDevice({ ...setup, television: true });
  expect(here.seats.map(({ bot }) => bot)).toEqual(bots);
  expect([needsHub(here), setupProblem(here)]).toEqual([false, undefined]);
});

test('seats with one name get a number that no other seat has', () => {
  const seats = ['Sam', 'sam', 'Sam 2', 'Sam'].map((name) => ({ ...FIRST_SETUP.seats[0], name }));
  const { game } = matchFrom({ ...FIRST_SETUP, seats }, 1, () => '');
  expect(game.players.map(({ name }) => name)).toEqual(['Sam', 'sam 3', 'Sam 2', 'Sam 4']);
});

test('a person keeps a name that a hen has too', () => {
  const [person, hen] = FIRST_SETUP.seats;
  const { game } = matchFrom({ ...FIRST_SETUP, seats: [hen, { ...person, name: 'Dot' }] }, 1, () => 'Dot');
  expect(game.players.map(({ name }) => name)).toEqual(['Dot 2', 'Dot']);
});

test('seats that are left without names get no number', () => {
  expect(matchFrom(FIRST_SETUP, 1, () => '').game.players.map(({ name }) => name)).toEqual(['', '']);
});
