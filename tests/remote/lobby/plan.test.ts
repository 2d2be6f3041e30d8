import * as v from 'valibot';
import { expect, test } from 'vitest';
import { FIRST_SETUP, type Setup } from '../../../src/game/match/setup';
import { nameForHub, ownSupports, planOf } from '../../../src/remote/lobby/plan';
import { RequestSchema } from '../../../src/remote/protocol';

const MIAS = { autoDraw: true, player: 'mia', settings: { size: 'huge', input: 'dwell' } } as const;
const SETUP: Setup = {
  ...FIRST_SETUP,
  seats: [
    { name: '', hen: 'blue', bot: 'easy', supports: { hand: 'open' } },
    { name: ' Mia\n', hen: 'red', supports: MIAS },
    { name: 'Gran', hen: 'pink', remote: true, supports: { hand: 'open' } },
  ],
};

test('the hub is told no setting, no player’s id and nothing of a guest, and no hand is open unasked', () => {
  const plan = planOf(SETUP, 'brisk');
  expect(plan.seats).toStrictEqual([
    { name: '', hen: 'blue', bot: 'easy', supports: {} },
    { name: 'Mia', hen: 'red', supports: { autoDraw: true } },
    { name: '', hen: 'pink', remote: true, supports: {} },
  ]);
  const request = { kind: 'open', table: '0'.repeat(32), plan };
  expect(v.parse(RequestSchema, request)).toEqual(request);
  expect(ownSupports(SETUP)).toEqual({ 1: MIAS });
});

test('against the fox the hens sit out, and the supports follow their seat’s new number', () => {
  const setup: Setup = { ...SETUP, fox: 'clever' };
  expect(planOf(setup, 'brisk').seats.map(({ hen }) => hen)).toEqual(['red', 'pink', 'fox']);
  expect(ownSupports(setup)).toEqual({ 0: MIAS });
});

test('a name is cut to the hub’s length between whole characters', () => {
  expect(nameForHub(`${'a'.repeat(39)}🐔`)).toBe('a'.repeat(39));
  expect(nameForHub('Ana\t🐔')).toBe('Ana 🐔');
});
