import type { RefObject } from 'react';
import { useFitting } from './useFitting';

const SCALES = [1, 0.85, 0.72, 0.6, 0.5, 0.4];

function shrink(box: HTMLElement): void {
  const { minHeight } = getComputedStyle(box);
  const limit = minHeight === '100%' ? (box.parentElement?.clientHeight ?? NaN) : parseFloat(minHeight);
  box.removeAttribute('data-crowded');
  for (const scale of SCALES) {
    box.style.setProperty('--fit', String(scale));
    if (!(box.offsetHeight > limit + 1)) return;
  }
  box.setAttribute('data-crowded', '');
}

/**
 * Lowers `--fit` until a box's words are within its `min-height`, so that the felt does not move when they change.
 * The style sheet sets the floor for the text size; a box that is still too full is marked `data-crowded`.
 */
export function useShrinkToFit<Box extends HTMLElement>(content: string): RefObject<Box | null> {
  return useFitting<Box>(shrink, content);
}
