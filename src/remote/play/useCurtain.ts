import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { MatchView } from '../../game/match/view';

/**
 * Where two people share a device, a secret hand shows only on the page that opened its curtain, and only until that
 * page is paused or hidden. It closes at once, without waiting for the hub, which `conceal` then tells.
 */
export function useCurtain(view: MatchView, paused: boolean, conceal: () => void): [MatchView, () => void] {
  const [openedFor, setOpenedFor] = useState<number>();
  const isOpenOnHub = view.shared && !view.curtained && !view.openHands[view.seat];

  const close = useEffectEvent(() => {
    setOpenedFor(undefined);
    if (isOpenOnHub) conceal();
  });
  useEffect(() => {
    const onChange = (): void => close();
    onChange();
    document.addEventListener('visibilitychange', onChange);
    return () => document.removeEventListener('visibilitychange', onChange);
  }, [paused]);

  const hides = isOpenOnHub && (paused || openedFor !== view.seat);
  const shown = useMemo(() => (hides ? { ...view, curtained: true, hand: [], drawn: undefined } : view), [view, hides]);
  return [shown, () => setOpenedFor(view.seat)];
}
