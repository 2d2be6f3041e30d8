import { useEffectEvent, useLayoutEffect, useRef, type RefObject } from 'react';

/** Lets `fit` measure and adjust a box before it is painted: when `content` changes, and again once the font is there. */
export function useFitting<Box extends HTMLElement>(fit: (box: Box) => void, content: string): RefObject<Box | null> {
  const ref = useRef<Box>(null);
  const refit = useEffectEvent(() => ref.current && fit(ref.current));
  useLayoutEffect(() => {
    refit();
    if (document.fonts?.status === 'loading') void document.fonts.ready.then(() => refit());
  }, [content]);
  return ref;
}
