import type { Point } from './geometry';
import styles from './overlay.module.css';
import { scope } from './targets';

/** Puts a decoration over everything, an open dialog included. */
export function showOver(element: HTMLElement): void {
  element.setAttribute('aria-hidden', 'true');
  scope().append(element);
}

export function moveTo(element: HTMLElement, { x, y }: Point): void {
  Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
}

export function decoration(className: string | undefined, at?: Point): HTMLElement {
  const element = Object.assign(document.createElement('div'), { className });
  if (at) moveTo(element, at);
  showOver(element);
  return element;
}

/** A ring that fills in `ms`. Remove it when the wait is over. */
export function showRing(at: Point, ms: number): HTMLElement {
  const ring = decoration(styles.ring, at);
  const started = performance.now();
  const fill = (): void => {
    ring.style.setProperty('--filled', `${Math.min(1, (performance.now() - started) / ms)}turn`);
    if (ring.isConnected) requestAnimationFrame(fill);
  };
  fill();
  return ring;
}
