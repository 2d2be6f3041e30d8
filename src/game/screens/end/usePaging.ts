import { useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';

/** Ever tighter ways to lay a box out, which its style sheets find in `data-packing`. */
const PACKINGS = ['', 'close', 'close tight'];
/** No more than this out of view is only padding. */
const SPARE = 16;
const PAGE_MS = 5000;

interface Paging {
  ref(element: HTMLElement | null): void;
  readonly overflows: boolean;
  /** Goes down most of a screen, or from the bottom back to the top. */
  turnPage(): void;
}

/** Takes the loosest packing that fits, and says whether there was one. */
function pack(box: HTMLElement): boolean {
  const fits = PACKINGS.some((packing) => {
    box.dataset.packing = packing;
    return box.scrollHeight <= box.clientHeight;
  });
  return fits || box.scrollHeight <= box.clientHeight + SPARE;
}

/** Packs a box until it needs no scrolling. Failing that, a button scrolls it, which a switch or a gaze cannot. */
export function usePaging(turnsByItself: boolean): Paging {
  const [box, ref] = useState<HTMLElement | null>(null);
  const [overflows, setOverflows] = useState(false);

  useLayoutEffect(() => {
    if (!box) return;
    const refit = (): void => setOverflows(!pack(box));
    const observer = new ResizeObserver(refit);
    observer.observe(box);
    void document.fonts?.ready.then(refit);
    return () => observer.disconnect();
  }, [box]);

  function turnPage(): void {
    if (!box) return;
    const atEnd = box.scrollTop + box.clientHeight >= box.scrollHeight - 2;
    box.scrollTo({ top: atEnd ? 0 : box.scrollTop + 0.8 * box.clientHeight });
  }
  const turn = useEffectEvent(turnPage);
  useEffect(() => {
    if (!turnsByItself || !overflows) return;
    const timer = setInterval(() => turn(), PAGE_MS);
    return () => clearInterval(timer);
  }, [turnsByItself, overflows]);

  return { ref, overflows, turnPage };
}
