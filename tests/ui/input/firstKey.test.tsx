import { useLayoutEffect } from 'react';
import { expect, test, vi } from 'vitest';
import { Keypad } from '../../../src/therapy/lock/Keypad';
import { useStripKeys } from '../../../src/therapy/session/strip/useStripKeys';
import { show, usePretendPage } from './page';

usePretendPage();

/** Types at the first moment that the screen could be seen, before React has run any effect that can wait. */
function TypesAtOnce({ keys }) {
  useLayoutEffect(() => {
    for (const key of keys) document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  }, [keys]);
  return null;
}

function showAndType(screen, keys) {
  show(
    <>
      {screen}
      <TypesAtOnce keys={keys} />
    </>,
  );
}

test('a PIN that is typed as the keypad appears loses no digit', () => {
  const onEntered = vi.fn();
  showAndType(<Keypad onEntered={onEntered} />, '2468');
  expect(onEntered.mock.calls).toEqual([['2468']]);
});

test('cues that are typed as the strip appears are all counted', () => {
  const verbal = vi.fn();
  function Strip() {
    useStripKeys({ verbal });
    return null;
  }
  showAndType(<Strip />, 'vv');
  expect(verbal).toHaveBeenCalledTimes(2);
});
