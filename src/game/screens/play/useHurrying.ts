import { useLayoutEffect } from 'react';

/**
 * A finger that comes down takes the last move's animations to their end. Places are pressed where the camera's glide
 * ends, and a slow device answers a tap sooner when nothing else is moving.
 */
export function useHurrying(stage: Element | null): void {
  useLayoutEffect(() => {
    function hurry(): void {
      for (const part of [stage, document.querySelector('[data-flying]')])
        for (const animation of part?.getAnimations?.({ subtree: true }) ?? []) animation.finish();
    }
    stage?.addEventListener('pointerdown', hurry);
    return () => stage?.removeEventListener('pointerdown', hurry);
  }, [stage]);
}
