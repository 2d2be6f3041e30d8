import { expect, test } from 'vitest';
import { ownGoal } from '../../../src/storage/ownGoal';
import { buttonName, fullName } from '../../../src/therapy/wording/ownNames';

const goalsOf = (...wordings: string[]) => wordings.map((wording, at) => ownGoal(`${at}`, wording));

test('goals that open alike are told apart in a note and on a button', () => {
  const opening = 'By June, Client A will demonstrate improved fine motor skills by';
  const goals = goalsOf(`${opening} cutting a circle.`, `${opening} buttoning.`, 'Client A will tie shoes.');
  expect(goals.map((goal) => fullName(goal, goals))).toEqual([
    'Demonstrate improved fine motor skills by cutting a circle',
    'Demonstrate improved fine motor skills by buttoning',
    'Tie shoes',
  ]);
  expect(goals.map((goal) => buttonName(goal, goals))).toEqual(['…by cutting a circle', '…by buttoning', 'Tie shoes']);
});

test('goals that differ only in their criterion, or that share a short name, are told apart', () => {
  const alike = goalsOf(
    ...['in uppercase', 'in lowercase'].map((end) => `A will write her name in 4 of 5 trials ${end}`),
  );
  expect(fullName(alike[1], alike)).toBe('Write her name in 4 of 5 trials in lowercase');
  const named = goalsOf('A will form letters.', 'A will space words.').map((goal) => ({ ...goal, name: 'Writing' }));
  expect(named.map((goal) => fullName(goal, named))).toEqual(['Writing (Form letters)', 'Writing (Space words)']);
});
