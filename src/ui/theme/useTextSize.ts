import { useSyncExternalStore } from 'react';
import { useSettings } from '../../settings/context';
import { TEXT_MIN } from '../../settings/sizes';
import { newListeners } from '../../storage/listeners';

const listeners = newListeners();
let grown = 0;
let stopMeasuring: (() => void) | undefined;

/** No event tells of a new font size, but an element that is as wide as the growth is resized by it. */
function startMeasuring(): () => void {
  const gauge = document.createElement('div');
  gauge.style.cssText = 'position: fixed; width: var(--text-grown); height: 1px; visibility: hidden';
  document.body.append(gauge);
  const observer = new ResizeObserver(() => {
    grown = gauge.offsetWidth;
    listeners.tell();
  });
  observer.observe(gauge);
  return () => {
    observer.disconnect();
    gauge.remove();
  };
}

function subscribe(onChange: () => void): () => void {
  if (listeners.isEmpty()) stopMeasuring = startMeasuring();
  const stop = listeners.add(onChange);
  return () => {
    stop();
    if (listeners.isEmpty()) stopMeasuring?.();
  };
}

const read = (): number => grown;

/** The size of body text in pixels, which is over the least when the browser's own font size is raised. */
export function useTextSize(): number {
  return TEXT_MIN[useSettings().size] + useSyncExternalStore(subscribe, read, read);
}
