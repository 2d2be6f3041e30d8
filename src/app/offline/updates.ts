import { storageTrouble } from '../../storage/trouble';

/** Every tab that is away from the home screen shares this lock, so an update can tell that none is. */
const BUSY = 'chicken-yard/busy';
const RECHECK_MS = 1000;

let atHome = false;
let outdated = false;
let registration: ServiceWorkerRegistration | undefined;

function updateIfIdle(): void {
  // Changes that could not be saved may be held only in this page's memory.
  if (!atHome || storageTrouble() === 'holding') return;
  if (outdated) return location.reload();
  const waiting = registration?.waiting;
  if (!waiting || !registration?.active) return;
  const takeOver = (): void => waiting.postMessage({ type: 'SKIP_WAITING' });
  if (!navigator.locks) return takeOver();
  void navigator.locks.query().then(({ held = [] }) => {
    if (atHome && !held.some((lock) => lock.name === BUSY)) takeOver();
  });
}

/** Stores the app for use offline. A new version is fetched meanwhile, and waits. */
export async function installOffline(): Promise<void> {
  // Without a worker, a new version on the host takes this one's files away.
  window.addEventListener('vite:preloadError', () => (outdated ||= !atHome));
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!workers || !import.meta.env.PROD) return;

  let controlled = workers.controller !== null;
  workers.addEventListener('controllerchange', () => {
    outdated ||= controlled;
    controlled = true;
    updateIfIdle();
  });
  registration = await workers.register('./sw.js').catch(() => undefined);
}

export function arriveHome(): () => void {
  atHome = true;
  updateIfIdle();
  const timer = setInterval(updateIfIdle, RECHECK_MS);
  // An installed app can stay open for weeks, so it looks for a new version here too.
  registration?.update().catch(() => undefined);
  return () => {
    atHome = false;
    clearInterval(timer);
  };
}

export function leaveHome(): () => void {
  let back = (): void => {};
  const away = new Promise<void>((resolve) => (back = resolve));
  void navigator.locks?.request(BUSY, { mode: 'shared' }, () => away);
  return back;
}
