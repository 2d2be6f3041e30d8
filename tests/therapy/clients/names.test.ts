import { expect, test } from 'vitest';
import { nameProblem, sharedNames } from '../../../src/therapy/workspace/clientNames';

const CASELOAD = [
  { id: 'zoe', name: 'Zoë Núñez' },
  { id: 'ben', name: 'Ben' },
];

test.each([
  ['Zoë Núñez', 'nameTaken'],
  ['  zoë   NÚÑEZ ', 'nameTaken'],
  ['Zoë\u00a0Núñez\u200b'.normalize('NFD'), 'nameTaken'],
  [' \u200b', 'needsName'],
  ['Zoe Nunez', undefined],
  ['BEN', undefined],
])('renaming Ben to %j gives %s', (name, problem) => {
  expect(nameProblem(name, CASELOAD, 'ben')).toBe(problem);
});

test('a name that a restore made two clients share is pointed out once', () => {
  expect(sharedNames([...CASELOAD, { id: 'x', name: 'ben' }, { id: 'y', name: 'BEN ' }])).toEqual(['Ben']);
});
