import { Worker } from 'node:worker_threads';
import { wrap, type Endpoint } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import type { Think } from './dueEntry';

/** Has clever hens think in a worker thread, which starts on first use, and again if it has died. */
export function thinkInThread(script: URL): Think {
  let think: Think | undefined;

  function start(): Think {
    const worker = new Worker(script);
    const call = wrap(nodeEndpoint(worker) as Endpoint) as unknown as Think;
    const waiting = new Set<(error: unknown) => void>();
    worker.on('error', (error) => {
      think = undefined;
      for (const fail of waiting) fail(error);
    });
    return (view, seed) =>
      new Promise((resolve, reject) => {
        waiting.add(reject);
        void call(view, seed)
          .then(resolve, reject)
          .finally(() => waiting.delete(reject));
      });
  }

  return (view, seed) => (think ??= start())(view, seed);
}
