import { liveQuery } from 'dexie';
import { useEffect, useState } from 'react';
import { fileItems } from './items';

let leftoversFiled: Promise<unknown> | undefined;

/**
 * The result of a query, kept current as this tab or another writes. `undefined` until it has been read
 * for these `keys`, so that one client's records never show under another's name.
 */
export function useStored<Result>(
  query: () => Promise<Result>,
  keys: readonly (string | number | boolean | null | undefined)[],
): Result | undefined {
  const key = JSON.stringify(keys);
  const [read, setRead] = useState<{ key: string; result: Result } | { key: string; error: unknown }>();

  useEffect(() => {
    leftoversFiled ??= fileItems();
    const subscription = liveQuery(async () => await query()).subscribe(
      (result) => setRead({ key, result }),
      (error) => setRead({ key, error }),
    );
    return () => subscription.unsubscribe();
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the keys stand for the query
  }, [key]);

  if (read?.key !== key) return undefined;
  if ('error' in read) throw read.error;
  return read.result;
}
