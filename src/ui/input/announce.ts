import { scope } from './targets';

const KEPT_LINES = 4;

const logs = new WeakMap<HTMLElement, HTMLElement>();

/** A dialog needs its own, because the page behind it is not read. Make it early: a new one may go unheard. */
export function liveLog(): HTMLElement {
  const parent = scope();
  const known = logs.get(parent);
  if (known?.isConnected) return known;
  const log = Object.assign(document.createElement('div'), { className: 'visually-hidden' });
  log.setAttribute('aria-live', 'polite');
  log.setAttribute('data-announcements', '');
  Object.assign(log.style, { position: 'fixed', top: 0, left: 0 });
  parent.append(log);
  logs.set(parent, log);
  return log;
}

/** Tells a screen reader, without showing or speaking anything. */
export function announce(text: string): void {
  if (!text) return;
  const log = liveLog();
  log.append(Object.assign(document.createElement('p'), { textContent: text }));
  while (log.children.length > KEPT_LINES) log.firstElementChild?.remove();
}
