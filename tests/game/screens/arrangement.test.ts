import { expect, test } from 'vitest';
import { arrangeTable } from '../../../src/game/screens/play/arrangement';

test.each([
  [1920, 1080, 7, 8],
  [1920, 1080, 14, 4],
  [1280, 720, 14, 4],
  [1100, 390, 14, 8],
])('a table of %i × %i with eight names of %i em has %i seats in a row', (width, height, wanted, columns) => {
  expect(arrangeTable({ width, height }, 18, 8, wanted).seatColumns).toBe(columns);
});
