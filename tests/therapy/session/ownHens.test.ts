import { expect, test } from 'vitest';
import { ownHens } from '../../../src/therapy/session/ownHens';

test.each([
  ['each keeps the hen in their picture', 'hen-1 hen-0', 'blue white'],
  ['the second with the same hen gets another', 'hen-1 hen-1', 'blue yellow'],
  ['a client with a tile takes no later client’s hen', 'tile-3 hen-4', 'blue yellow'],
])('%s', (_, pictures, hens) => {
  expect(ownHens(pictures.split(' ').map((picture) => ({ picture }))).join(' ')).toBe(hens);
});
