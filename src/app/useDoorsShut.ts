import { useEffect, useRef } from 'react';
import { goTo } from '../ui/address';

/** The screens that Home opens only to a grown-up's hold, and that have no lock of their own. */
const BEHIND_THE_HOLD = /^#\/(players|settings|print|score-pad)([/?]|$)/i;

/** While Home is shown to a child, the device's Back and Forward do not reopen a screen that a grown-up has left. */
export function useDoorsShut(shut: boolean): void {
  const byFinger = useRef(false);
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    window.addEventListener('pointerdown', ({ pointerType }) => (byFinger.current = pointerType === 'touch'), options);
    window.addEventListener('keydown', () => (byFinger.current = false), options);
    // An address that was typed or linked to has no state yet.
    function turnAway({ state }: PopStateEvent): void {
      if (byFinger.current && state && BEHIND_THE_HOLD.test(location.hash)) goTo('/', { replace: true });
    }
    if (shut) window.addEventListener('popstate', turnAway, listening);
    return () => listening.abort();
  }, [shut]);
}
