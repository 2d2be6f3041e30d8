import { useLayoutEffect, useState } from 'react';

interface Paging {
  ref(element: HTMLElement | null): void;
  readonly overflows: boolean;
  /** Goes down most of a screen, or from the bottom back to the top. */
  turnPage(): void;
}

/** Lets a button do the scrolling of a box, which a switch or a gaze cannot. */
export function usePaging(): Paging {
  const [box, ref] = useState<HTMLElement | null>(null);
  const [overflows, setOverflows] = useState(false);

  useLayoutEffect(() => {
    if (!box) return;
    const observer = new ResizeObserver(() => setOverflows(box.scrollHeight > box.clientHeight + 16));
    for (const element of [box, ...box.children]) observer.observe(element);
    return () => observer.disconnect();
  }, [box]);

  function turnPage(): void {
    if (!box) return;
    const atEnd = box.scrollTop + box.clientHeight >= box.scrollHeight - 2;
    box.scrollTo({ top: atEnd ? 0 : box.scrollTop + 0.8 * box.clientHeight });
  }
  return { ref, overflows, turnPage };
}
