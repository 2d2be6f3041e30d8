import { wrap } from 'comlink';

type Work<Input extends unknown[], Output> = (...input: Input) => Output;

/**
 * Runs `work` in a worker that exposes the same function, started on first use.
 * Where the worker cannot start or load, the work is done here instead, so that play goes on.
 */
export function inWorker<Input extends unknown[], Output>(
  start: () => Worker,
  work: Work<Input, Output>,
): Work<Input, Promise<Output>> {
  let remote: Work<Input, Promise<Output>> | undefined;

  function connect(): Work<Input, Promise<Output>> {
    const worker = start();
    const call = wrap(worker) as unknown as Work<Input, Promise<Output>>;
    const broken = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
    return (...input) => Promise.race([call(...input), broken]);
  }

  return async (...input) => {
    try {
      remote ??= connect();
      return await remote(...input);
    } catch {
      return work(...input);
    }
  };
}
