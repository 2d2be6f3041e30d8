import { listen, type Layer } from './layer';
import { isOnStage, isWithin } from './targets';

/** A browser's click follows the lifted finger within this many milliseconds. */
const CLICK_DELAY = 700;

const isTarget = (node: EventTarget | null): boolean => isWithin(node, '[data-target]');

function stopMouseEvents(touchEnd: Event): void {
  if (touchEnd.cancelable) touchEnd.preventDefault();
}

/** Stops what a browser does by itself after a press: a late click on the next screen, a callout, a zoom. */
export function quietBrowser(layer: Layer): void {
  /** The press began on a target, or was taken for a switch. */
  let ours = false;
  let liftedAt = -Infinity;

  listen(layer, 'pointerdown', (event) => {
    ours = isTarget(event.target) || event.defaultPrevented;
    // The listener is on the element itself: once an element has left the page, its touch's end no longer reaches the document.
    if (ours && event.pointerType !== 'mouse')
      event.target?.addEventListener('touchend', stopMouseEvents, { once: true, passive: false });
  });
  listen(layer, 'pointerup', () => {
    liftedAt = performance.now();
  });
  listen(layer, 'click', (event) => {
    const fromPointer = event.detail > 0 && performance.now() - liftedAt < CLICK_DELAY;
    if (!fromPointer || !(ours || isTarget(event.target))) return;
    event.preventDefault();
    event.stopPropagation();
  });
  listen(layer, 'contextmenu', (event) => {
    if (isTarget(event.target) || isOnStage(event.target)) event.preventDefault();
  });
  // Safari pinches the page whatever `touch-action` says.
  listen(layer, 'gesturestart' as 'touchstart', (event) => {
    if (isOnStage(event.target)) event.preventDefault();
  });
}
