import { useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { distance, type Point } from '../../ui/input/geometry';
import { droppedAt } from '../../ui/input/targets';
import { useMotion } from '../../ui/theme/useMotion';

export const movedTo = ({ x, y }: Point): string => `translate(${x}px, ${y}px)`;

/** Where an element is drawn, which is not yet its goal while it walks. */
function whereNow(element: Element): Point {
  const { e: x, f: y } = new DOMMatrix(getComputedStyle(element).transform);
  return { x, y };
}

interface Walk {
  readonly walking: boolean;
  /** The way that it last went. */
  readonly left?: boolean;
}

/** Walks an element to each new goal, off the main thread, at `speed` pixels a second. While `held`, it waits where it is. */
export function useWalk(ref: RefObject<HTMLElement | null>, { x, y }: Point, speed: number, held: boolean): Walk {
  const moves = useMotion();
  const [walk, setWalk] = useState<Walk>({ walking: false });
  const goal = useRef<Point>({ x, y });
  const animation = useRef<Animation>(undefined);

  useLayoutEffect(() => {
    const [element, last, to] = [ref.current, goal.current, { x, y }];
    if (!element || distance(last, to) === 0) return;
    goal.current = to;
    // What was dragged goes on from where it was let go.
    const from = droppedAt(element.querySelector('[data-target]')) ?? (animation.current ? whereNow(element) : last);
    animation.current?.cancel();
    const duration = (1000 * distance(from, to)) / speed;
    const started = moves ? element.animate?.({ transform: [movedTo(from), movedTo(to)] }, duration) : undefined;
    animation.current = started;
    setWalk({ walking: Boolean(started), left: x < from.x });
    started?.addEventListener('finish', () => {
      animation.current = undefined;
      setWalk(({ left }) => ({ walking: false, left }));
    });
  }, [ref, x, y, speed, moves]);

  useLayoutEffect(() => {
    if (held) animation.current?.pause();
    else if (animation.current?.playState === 'paused') animation.current.play();
  }, [held, x, y]);

  return held ? { ...walk, walking: false } : walk;
}
