import { inBatches } from './transactions';

interface Waiting<Asked, Result> {
  readonly asked: Asked;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** Calls that are made together share a trip to the database, `most` at a time. `trip` gives a result for each, in order. */
export function sharedTrips<Asked, Result>(
  most: number,
  trip: (all: Asked[]) => Promise<Result[]>,
): (asked: Asked) => Promise<Result> {
  const waiting: Waiting<Asked, Result>[] = [];
  function go(): void {
    for (const group of inBatches(waiting.splice(0), most)) {
      trip(group.map(({ asked }) => asked)).then(
        (results) => results.forEach((result, at) => group[at]?.resolve(result)),
        (error: unknown) => group.forEach(({ reject }) => reject(error)),
      );
    }
  }
  return (asked) =>
    new Promise((resolve, reject) => {
      if (waiting.length === 0) setImmediate(go);
      waiting.push({ asked, resolve, reject });
    });
}
