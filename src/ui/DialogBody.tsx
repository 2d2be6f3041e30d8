import { useEffectEvent, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { Icon } from './art/Icon';
import styles from './Dialog.module.css';
import { bringIntoView } from './input/scrolling';
import { useResizeWatch } from './useResizeWatch';

/** The body's own, which is not worth scrolling to. */
const PADDING = 8;

/** The part of a dialog that scrolls. While there is more below, a line with an arrow says so. */
export function DialogBody({ titleId, children }: { titleId: string; children: ReactNode }): ReactNode {
  // A body that scrolls, and has no control for the focus to carry into view, is itself a stop for Tab.
  const [isStop, setIsStop] = useState(false);
  const [scrolls, setScrolls] = useState(false);
  const [hasMore, setHasMore] = useState(false);

  function measure(body: HTMLElement): void {
    setIsStop(body.scrollHeight > body.clientHeight && !body.querySelector(':enabled'));
    setScrolls(body.scrollHeight - body.clientHeight > PADDING);
    setHasMore(body.scrollHeight - body.scrollTop - body.clientHeight > PADDING);
  }
  const box = useRef<HTMLDivElement>(null);
  const watchSize = useResizeWatch(measure);
  const onChanged = useEffectEvent(measure);

  useLayoutEffect(() => {
    const body = box.current;
    if (!body) return;
    watchSize(body);
    const observer = new MutationObserver((changes) => {
      // The answer to a button that is always in view must not appear out of sight.
      const added = changes.flatMap(({ addedNodes }) => [...addedNodes]).filter((node) => node instanceof Element);
      bringIntoView(added.find((one) => one.matches('[role="alert"], [role="status"]')));
      onChanged(body);
    });
    observer.observe(body, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, [watchSize]);

  return (
    <>
      <div
        ref={box}
        className={styles.body}
        onScroll={({ currentTarget }) => measure(currentTarget)}
        {...(isStop && { tabIndex: 0, role: 'group', 'aria-labelledby': titleId })}
      >
        {children}
      </div>
      {scrolls && (
        <div className={styles.more} data-at-end={!hasMore || undefined}>
          <Icon name="down" />
        </div>
      )}
    </>
  );
}
