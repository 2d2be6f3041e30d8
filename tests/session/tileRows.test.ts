import { expect, test } from 'vitest';
import { readableHeight, tileRows } from '../../src/session/screens/real-tiles/tileRows';

const PHONE = { width: 330, height: 200 };

test.each([
  [24, 5],
  [36, 3],
  [48, 3],
])('five tiles of at least %i px lie %i to a row on a phone', (least, columns) => {
  expect(tileRows(5, PHONE, least).columns).toBe(columns);
});

test('any number of tiles is readable in the height that it asks for', () => {
  for (let count = 1; count <= 55; count++) {
    const height = readableHeight(count, PHONE.width, 24);
    expect(tileRows(count, { ...PHONE, height }, 24).side).toBeGreaterThan(23.99);
  }
});
