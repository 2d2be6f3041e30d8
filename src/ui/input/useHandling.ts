import { useEffectEvent, useLayoutEffect, useState } from 'react';
import { useSettings } from '../../settings/context';
import { followHands, type Handlers } from './handling';

export type { Handlers, Handling } from './handling';

/** A ref for a surface on which one finger drags freely and two twist, smoothed by the settings' time or `leastSmoothing`. */
export function useHandling(handlers: Handlers, enabled = true, leastSmoothing = 0): (surface: Element | null) => void {
  const [surface, setSurface] = useState<Element | null>(null);
  const smoothing = Math.max(useSettings().smoothing, leastSmoothing);
  const current = useEffectEvent(() => handlers);

  useLayoutEffect(() => {
    if (!surface || !enabled) return;
    return followHands(surface, smoothing * 1000, () => current());
  }, [surface, enabled, smoothing]);

  return setSurface;
}
