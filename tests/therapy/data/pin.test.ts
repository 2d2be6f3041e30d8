import { travelTo } from '../../storage/fakeStorage';
import { expect, test } from 'vitest';
import { hasPin, storePin, tryCode } from '../../../src/therapy/lock/pin';
import { fixture } from '../../fixtures/fixture';

test('a PIN stored by version 1 opens with its digits alone', async () => {
  Object.assign(localStorage, JSON.parse(fixture('local-records-v1.json')));
  expect(await tryCode('pin', '2469')).toBe('wrong');
  expect(await tryCode('pin', '')).toBe('wrong');
  expect(await tryCode('pin', '2468')).toBe('right');
});

test('the recovery code works however it is spaced, and the PIN is not one', async () => {
  const code = await storePin('0000');
  expect(await tryCode('recovery', '0000')).toBe('wrong');
  expect(await tryCode('recovery', ` ${code.replaceAll('-', ' ')}`)).toBe('right');
});

test('five wrong tries bring a wait of 30 seconds', async () => {
  travelTo('2026-03-03T10:00:00Z');
  await storePin('2468');
  for (const guess of ['1111', '2222', '3333', '4444', '5555']) expect(await tryCode('pin', guess)).toBe('wrong');
  expect(await tryCode('pin', '2468')).toBe('wait');
  travelTo('2026-03-03T10:00:30Z');
  expect(await tryCode('pin', '2468')).toBe('right');
});

test.each(['{', '{"version":1,"pin":"","recovery":""}'])('the damaged PIN %s stays locked', async (stored) => {
  localStorage.setItem('chicken-yard/pin', stored);
  expect(hasPin()).toBe(true);
  expect(await tryCode('pin', '2468')).toBe('wrong');
});
