import { useLayoutEffect, useState } from 'react';
import { isShortcut } from '../../../ui/input/keys';
import { isField } from '../../../ui/input/targets';

export const NEXT_KEY = '0';

/**
 * The same keys score every client and goal, so one more key moves them on to the next.
 * Gives whether that key has been used, since until then nothing needs to show where the keys act.
 */
export function useNextKey(onNext: () => void): boolean {
  const [used, setUsed] = useState(false);
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.key !== NEXT_KEY || event.repeat || isShortcut(event)) return;
      if (isField(event.target) || document.querySelector('dialog[open]')) return;
      setUsed(true);
      onNext();
    }
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  });
  return used;
}
