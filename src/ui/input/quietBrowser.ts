import { listen, type Layer } from './layer';
import { isOnStage, isWithin } from './targets';

/** A browser's click follows the lifted finger within this many milliseconds. */
const CLICK_DELAY = 700;

const isTarget = (node: EventTarget | null): boolean => isWithin(node, '[data-target]');

/** Stops what a browser does by itself after a press: a late click on the next screen, a callout, a zoom. */
export function quietBrowser(layer: Layer): void {
  let beganOnTarget = false;
  let liftedAt = -Infinity;

  listen(layer, 'pointerdown', (event) => {
    beganOnTarget = isTarget(event.target);
  });
  listen(layer, 'pointerup', () => {
    liftedAt = performance.now();
  });
  listen(layer, 'click', (event) => {
    const fromPointer = event.detail > 0 && performance.now() - liftedAt < CLICK_DELAY;
    if (!fromPointer || !(beganOnTarget || isTarget(event.target))) return;
    event.preventDefault();
    event.stopPropagation();
  });
  listen(layer, 'touchend', (event) => {
    if (event.cancelable && isTarget(event.target)) event.preventDefault();
  });
  listen(layer, 'contextmenu', (event) => {
    if (isTarget(event.target) || isOnStage(event.target)) event.preventDefault();
  });
  // Safari pinches the page whatever `touch-action` says.
  listen(layer, 'gesturestart' as 'touchstart', (event) => {
    if (isOnStage(event.target)) event.preventDefault();
  });
}
