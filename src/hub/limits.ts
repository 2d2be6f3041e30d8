import { RateLimiterMemory } from 'rate-limiter-flexible';

/** Each limit leaves room for a classroom of thirty behind one address. docs/hub.md states them. */
export const LIMITS = {
  /** A longer request is refused. */
  requestBytes: 8192,
  /** A longer message is not read, and ends its connection. */
  messageBytes: 65_536,
  /** A socket with more requests or messages than this waiting is closed. */
  backlog: 500,
  socketsPerAddress: 300,
  tables: 20_000,
  /** A table with this many entries starts no further game, and one with twice as many takes no more. */
  entries: 10_000,
  idleDays: 30,
};

/** So many `points` in so many seconds, counted by each process. */
export const RATES = {
  requestsPerSocket: { points: 100, duration: 5 },
  requestsPerAddress: { points: 3000, duration: 5 },
  tablesPerAddress: { points: 120, duration: 3600 },
  wrongCodesPerAddress: { points: 100, duration: 600 },
  knocksPerDevice: { points: 10, duration: 60 },
  reactionsPerDevice: { points: 3, duration: 6 },
};

type Rate = keyof typeof RATES;

export class Rates {
  private readonly limiters = Object.fromEntries(
    Object.entries(RATES).map(([name, rate]) => [name, new RateLimiterMemory(rate)]),
  ) as Record<Rate, RateLimiterMemory>;

  /** Counts more, and gives whether that is within the rate. */
  allows(rate: Rate, key: string, points = 1): Promise<boolean> {
    return this.limiters[rate].consume(key, points).then(
      () => true,
      () => false,
    );
  }

  /**
   * Does the work if the rate allows, and gives its result. Only a result that `counts` uses anything up,
   * so a classroom that asks again and again while the database is down is not locked out afterwards.
   */
  async ration<Result>(
    rate: Rate,
    key: string,
    work: () => Promise<Result>,
    counts: (result: Result) => boolean,
  ): Promise<Result | 'overRate'> {
    let counted = false;
    try {
      if (!(await this.allows(rate, key))) return 'overRate';
      const result = await work();
      counted = counts(result);
      return result;
    } finally {
      if (!counted) await this.limiters[rate].reward(key);
    }
  }
}
