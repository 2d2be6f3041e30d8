import { useEffect, useState } from 'react';
import { watch } from './watch';

/**
 * The result of a query, kept current as this tab or another writes. `undefined` until it has been read for these
 * `keys`, so that one client's records never show under another's name. A failed read goes to the error boundary.
 */
export function useStored<Result>(
  query: () => Promise<Result>,
  keys: readonly (string | number | boolean | null | undefined)[],
): Result | undefined {
  const key = JSON.stringify(keys);
  const [read, setRead] = useState<{ key: string; result: Result } | { key: string; error: unknown }>();

  useEffect(
    () =>
      watch(
        query,
        (result) => setRead({ key, result }),
        (error) => setRead({ key, error }),
      ),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the keys stand for the query
    [key],
  );

  if (read?.key !== key) return undefined;
  if ('error' in read) throw read.error;
  return read.result;
}
