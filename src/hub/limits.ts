import { RateLimiterMemory } from 'rate-limiter-flexible';
import { LONGEST_BODY, PAGE_LENGTH } from '../remote/protocol';

const MB = 1_000_000;
export const DAY_MS = 86_400_000;

/** Each limit leaves room for a classroom of thirty behind one address. docs/hub.md states them. */
export const LIMITS = {
  /** A longer request is refused, unless it is of a kind that carries encrypted bodies. */
  requestBytes: 8192,
  /** The longest body on top of a full page, with room for the ids around them. */
  bulkyRequestBytes: LONGEST_BODY + PAGE_LENGTH + 50_000,
  signalBytes: 200_000,
  /** A longer message is not read, and ends its connection. */
  messageBytes: 1.5 * MB,
  /** A socket with more requests or messages than this waiting is closed. */
  backlog: 500,
  /** So is one with more bytes than this waiting, in and out together, or one that takes its address past the second. */
  backlogBytes: 8 * MB,
  backlogBytesPerAddress: 64 * MB,
  /** A socket with more than this still to be sent to it misses signals, so that they cannot hold up its answers. */
  signalBacklogBytes: 250_000,
  socketsPerAddress: 300,
  tables: 20_000,
  /** A table with this many entries starts no further game, and one with twice as many takes no more. */
  entries: 10_000,
  idleDays: 30,
  /** What each stored entry or letter counts for, besides its body. */
  rowBytes: 200,
  caseloadBytes: 250 * MB,
  /** A full caseload still has this much room for deletions. */
  deletionBytes: 10 * MB,
  emptiedEntryDays: 90,
  invitationDays: 7,
  mailboxesPerCaseload: 20_000,
  mailboxBytes: 5 * MB,
  /** Of the letters that wait in all of a caseload's mailboxes. */
  waitingMailBytes: 100 * MB,
  channels: 5000,
  channelBytes: 20 * MB,
  allChannelsBytes: 1000 * MB,
  closedChannelDays: 1,
};

/** So many `points` in so many seconds, counted by each process. */
export const RATES = {
  requestsPerSocket: { points: 100, duration: 5 },
  requestsPerAddress: { points: 3000, duration: 5 },
  /** Of requests and their answers together. */
  bytesPerSocket: { points: 25 * MB, duration: 5 },
  bytesPerAddress: { points: 100 * MB, duration: 5 },
  // Signals are counted apart, so that they use up nothing that a post needs.
  signalsPerSocket: { points: 150, duration: 5 },
  signalsPerAddress: { points: 5000, duration: 5 },
  signalBytesPerSocket: { points: 6 * MB, duration: 5 },
  signalBytesPerAddress: { points: 60 * MB, duration: 5 },
  channelsPerAddress: { points: 240, duration: 3600 },
  /** One address cannot take all the room that channels have. */
  postedBytesPerAddress: { points: 300 * MB, duration: 12 * 3600 },
  wrongTokensPerAddress: { points: 100, duration: 600 },
  tablesPerAddress: { points: 120, duration: 3600 },
  wrongCodesPerAddress: { points: 100, duration: 600 },
  knocksPerDevice: { points: 10, duration: 60 },
  reactionsPerDevice: { points: 3, duration: 6 },
};

export type Rate = keyof typeof RATES;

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
    points = 1,
  ): Promise<Result | 'overRate'> {
    let counted = false;
    try {
      if (!(await this.allows(rate, key, points))) return 'overRate';
      const result = await work();
      counted = counts(result);
      return result;
    } finally {
      if (!counted) await this.limiters[rate].reward(key, points);
    }
  }
}
