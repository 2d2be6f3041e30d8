/**
 * Runs in the page: holds back what a busy machine holds back, so that a test which counts on being slower than the app
 * fails every time and not one time in a hundred.
 */
export function lagBy(ms: number): void {
  // A test may put a clock of its own in the place of these.
  const [wait, now] = [setTimeout.bind(window), performance.now.bind(performance)];

  // React uses this, where it exists, for every render that does not answer a press.
  Object.assign(window, { setImmediate: (render: () => void) => wait(render, ms) });

  addEventListener('hashchange', (event) => {
    if (!event.isTrusted) return;
    event.stopImmediatePropagation();
    wait(() => dispatchEvent(new HashChangeEvent('hashchange', event)), ms);
  });

  // A transaction waits for an earlier one that writes to the same tables.
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...given) {
    const [earlier, until] = [transaction.call(this, given[0], 'readwrite'), now() + ms];
    const hold = () => now() < until && (earlier.objectStore(earlier.objectStoreNames[0]).get('').onsuccess = hold);
    hold();
    return transaction.apply(this, given);
  };
}
