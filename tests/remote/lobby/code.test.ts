import { expect, test } from 'vitest';
import { readCode } from '../../../src/remote/lobby/code';

const ID = '0123456789abcdef0123456789abcdef';

test.each([
  '012345',
  ' 012 345 ',
  '012-345',
  '01–23–45',
  '0 1 2 3 4 5',
  '012.345',
  '０１２３４５',
  'At 5 pm, the code is 012 345.',
])('%s is a code', (typed) => {
  expect(readCode(typed)).toEqual({ code: '012345' });
});

test.each([
  ID,
  `http://192.168.1.20:4718/#/table/${ID}`,
  `Come and play: https://example.org/yard/#/table/${ID.toUpperCase()}?size=huge.`,
  `https://example.org/#/table/${ID.slice(0, 9)}\n${ID.slice(9)}`,
])('%s is a table’s link', (pasted) => {
  expect(readCode(pasted)).toEqual({ table: ID });
});

test.each(['', '12345', '1234567', 'hello', '123456 or 654321', `#/table/${ID.slice(1)}`])(
  '"%s" is neither',
  (typed) => {
    expect(readCode(typed)).toBeUndefined();
  },
);
