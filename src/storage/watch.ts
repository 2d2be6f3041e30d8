import Dexie, { liveQuery, RangeSet } from 'dexie';

/** Has every watcher in every tab read again. A change that is only held touches no table that Dexie could notice. */
export function refreshWatchers(): void {
  Dexie.on.storagemutated.fire({ all: new RangeSet(-Infinity, [[]]) });
}

/** Runs a query now, and again whenever this tab or another saves something that it read. Gives a way to stop. */
export function watch<Result>(
  query: () => Promise<Result>,
  onResult: (result: Result) => void,
  onError: (error: unknown) => void = () => {},
): () => void {
  // An error goes as a value, because Dexie swallows some errors and stops watching after the others.
  async function settle(): Promise<{ result: Result } | { error: unknown }> {
    try {
      return { result: await query() };
    } catch (error) {
      return { error };
    }
  }
  let stopped = false;
  function report(outcome: Awaited<ReturnType<typeof settle>>): void {
    if (stopped) return;
    if ('error' in outcome) onError(outcome.error);
    else onResult(outcome.result);
  }

  // Dexie never runs a live query in a browser that has no IndexedDB.
  if (!Dexie.dependencies.indexedDB) void settle().then(report);
  const subscription = liveQuery(settle).subscribe(report);
  return () => {
    stopped = true;
    subscription.unsubscribe();
  };
}
