/** What the promise gives, or undefined if it fails, takes longer than `ms`, or is called off. */
export function within<Value>(ms: number, promise: Promise<Value>, signal?: AbortSignal): Promise<Value | undefined> {
  return new Promise((resolve) => {
    const settle = (value?: Value): void => {
      clearTimeout(timer);
      resolve(value);
    };
    const timer = setTimeout(settle, signal?.aborted ? 0 : ms);
    signal?.addEventListener('abort', () => settle());
    promise.then(settle, () => settle());
  });
}
