import { useEffectEvent, useLayoutEffect, useState } from 'react';

/** A ref for an element, which is measured before its first paint and whenever its size changes. */
export function useResizeWatch(measure: (element: HTMLElement) => void): (element: HTMLElement | null) => void {
  const [element, ref] = useState<HTMLElement | null>(null);
  const onResize = useEffectEvent(measure);

  useLayoutEffect(() => {
    if (!element) return;
    onResize(element);
    const observer = new ResizeObserver(() => onResize(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, [element]);

  return ref;
}
