import { renderHook } from '@testing-library/react';
import { expect, test } from 'vitest';
import { useDoorsShut } from '../../src/app/useDoorsShut';

/** Where the browser's Back to this address ends, after a press of this kind. */
function backTo(hash: string, pointerType: string, { shut = true, state = {} as object | null } = {}): string {
  const { unmount } = renderHook(() => useDoorsShut(shut));
  dispatchEvent(Object.assign(new Event('pointerdown'), { pointerType }));
  history.replaceState(state, '', hash);
  dispatchEvent(new PopStateEvent('popstate', { state }));
  unmount();
  return location.hash;
}

test('by touch, Back from Home does not reopen a grown-up’s screen', () => {
  for (const hash of ['#/players', '#/players/first/edit', '#/settings?size=huge', '#/print', '#/score-pad'])
    expect(backTo(hash, 'touch'), hash).toBe('#/');
});

test('a child’s own screens, a mouse, a link and the plain look are left alone', () => {
  expect(backTo('#/play', 'touch')).toBe('#/play');
  expect(backTo('#/players', 'mouse')).toBe('#/players');
  expect(backTo('#/players', 'touch', { state: null })).toBe('#/players');
  expect(backTo('#/players', 'touch', { shut: false })).toBe('#/players');
});
