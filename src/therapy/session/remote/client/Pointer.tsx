import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { POINTER_MS } from '../../../../session/remote/following';
import type { Spot } from '../../../../session/remote/messages';
import { HAND } from '../../../../ui/art/hand';
import styles from './client.module.css';

export interface Pointing extends Spot {
  readonly element: Element;
}

const FOLLOW_MS = 100;

/** The therapist's hand. It keeps to the thing that she pointed at, and goes when that does. */
export function Pointer({ pointing, onDone }: { pointing: Pointing; onDone(): void }): ReactNode {
  const hand = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { element, x, y } = pointing;
    function follow(): void {
      if (!element.isConnected) return onDone();
      const { left, top, width, height } = element.getBoundingClientRect();
      const [across, down] = [Math.round(left + x * width), Math.round(top + y * height)];
      const place = { left: `${across}px`, top: `${down}px` };
      const style = hand.current?.style;
      if (!style || (style.left === place.left && style.top === place.top)) return;
      // The hand comes from the middle of the screen, where it has room.
      const scale = `${across > innerWidth / 2 ? -1 : 1} ${down > innerHeight / 2 ? -1 : 1}`;
      Object.assign(style, place, { scale });
    }
    follow();
    const [following, ending] = [setInterval(follow, FOLLOW_MS), setTimeout(onDone, POINTER_MS)];
    return () => {
      clearInterval(following);
      clearTimeout(ending);
    };
  }, [pointing, onDone]);
  return (
    <div ref={hand} className={styles.pointer} data-pointer="" aria-hidden>
      <svg viewBox="0 0 48 56">
        <path d={HAND} />
      </svg>
    </div>
  );
}
