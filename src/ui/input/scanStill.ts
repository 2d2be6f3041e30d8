let still = false;
const changes = new EventTarget();

function setStill(now: boolean): void {
  still = now;
  changes.dispatchEvent(new Event('change'));
}

/**
 * Keeps the highlight off while there is something to look at or to keep in mind, until the returned function is
 * called. A press of a switch still brings it back, so that Pause stays within reach.
 */
export function keepScanStill(): () => void {
  setStill(true);
  return () => setStill(false);
}

export const isScanStill = (): boolean => still;

/** The call comes once the page has been brought up to date. */
export function watchScanStill(onChange: () => void, signal: AbortSignal): void {
  changes.addEventListener('change', () => queueMicrotask(() => signal.aborted || onChange()), { signal });
}
