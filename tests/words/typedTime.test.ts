import { expect, test } from 'vitest';
import { readTypedTime } from '../../src/words/typedTime';

const LIMITS = { min: 0.1, max: 3600 };

test.each([
  [' 90 ', 90],
  ['1,5', 1.5],
  ['1:30', 90],
  ['0:07.5', 7.5],
  ['5 min', 300],
  ['1 Min 30 s', 90],
  ['45 segundos', 45],
])('“%s” is %d seconds', (text, value) => {
  expect(readTypedTime(text, LIMITS)).toEqual({ value });
});

test.each([
  [' ', 'empty'],
  ['1:5', 'notANumber'],
  ['1:75', 'notANumber'],
  ['-3', 'notANumber'],
  ['80%', 'notANumber'],
  ['61:00', 'outOfRange'],
])('“%s” is %s', (text, problem) => {
  expect(readTypedTime(text, LIMITS)).toEqual({ problem });
});
