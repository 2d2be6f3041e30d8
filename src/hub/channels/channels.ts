import type { Selectable } from 'kysely';
import type { Mark, Refusal, Results } from '../../remote/protocol';
import { numberOf, pageAfter, weightOf } from '../database/pages';
import type { Database, Schema } from '../database/schema';
import { atomically, inBatches, inSnapshot, lockLog, wipe } from '../database/transactions';
import type { Tidings } from '../Followers';
import { DAY_MS, LIMITS } from '../limits';

/** `changes` is the number of the last post, and one more once the channel is erased. */
type Channel = Selectable<Schema['channels']>;

const tidingsOf = ({ log, changes, host }: Channel): Tidings => ({ log, changes, closed: host === null });

const rowOf = (database: Database, log: string): Promise<Channel | undefined> =>
  database.selectFrom('channels').selectAll().where('log', '=', log).executeTakeFirst();

export async function findChannel(database: Database, log: string): Promise<Channel | Refusal> {
  const channel = await rowOf(database, log);
  if (!channel) return 'noChannel';
  return channel.host === null || Number(channel.expires) <= Date.now() ? 'closed' : channel;
}

function inChannel<Result extends object>(
  database: Database,
  log: string,
  work: (together: Database, channel: Channel) => Promise<Result | Refusal>,
): Promise<Result | Refusal> {
  return atomically(database, async (together) => {
    await lockLog(together, log);
    const channel = await findChannel(together, log);
    return typeof channel === 'string' ? channel : work(together, channel);
  });
}

async function allChannels(database: Database): Promise<{ count: number; bytes: number }> {
  const { count, bytes } = await database
    .selectFrom('channels')
    .select(({ fn }) => [fn.count('host').as('count'), fn.sum('bytes').as('bytes')])
    .executeTakeFirstOrThrow();
  return { count: Number(count), bytes: Number(bytes) };
}

/** Opening a channel that the same host has open changes nothing. */
export function openChannel(
  database: Database,
  { log, host, minutes }: { log: string; host: string; minutes: number },
): Promise<{ isNew: boolean } | Refusal> {
  return atomically<{ isNew: boolean }>(database, async (together) => {
    const making = together.insertInto('logs').values({ id: log, kind: 'channel', code: null });
    const made = await making.onConflict((conflict) => conflict.doNothing()).executeTakeFirstOrThrow();
    if (made.numInsertedOrUpdatedRows !== 1n) {
      const channel = await findChannel(together, log);
      if (typeof channel === 'string') return channel;
      return channel.host === host ? { isNew: false } : 'notAllowed';
    }
    if ((await allChannels(together)).count >= LIMITS.channels) return 'tooManyChannels';
    const expires = Date.now() + minutes * 60_000;
    await together.insertInto('channels').values({ log, host, expires, bytes: 0, changes: 0 }).execute();
    return { isNew: true };
  });
}

export function readChannel(
  database: Database,
  log: string,
  after: Mark | null,
): Promise<{ page: Results['read']; tidings: Tidings } | Refusal> {
  return inSnapshot(database, async (still) => {
    const channel = await findChannel(still, log);
    if (typeof channel === 'string') return channel;
    const page = await pageAfter(still, log, after);
    const entries = page.entries.map(({ number, id, body }) => ({ number, id, body }));
    return { page: { ...page, entries }, tidings: tidingsOf(channel) };
  });
}

/** A repeat keeps its number, and has no tidings. */
export function post(
  database: Database,
  log: string,
  entry: { id: string; body: string },
): Promise<{ number: number; tidings?: Tidings } | Refusal> {
  return inChannel<{ number: number; tidings?: Tidings }>(database, log, async (together, channel) => {
    const earlier = await numberOf(together, log, entry.id);
    if (earlier !== undefined) return { number: earlier };
    const [number, bytes] = [channel.changes + 1, channel.bytes + weightOf(entry)];
    if (bytes > LIMITS.channelBytes) return 'full';
    if ((await allChannels(together)).bytes + weightOf(entry) > LIMITS.allChannelsBytes) return 'full';
    await together
      .insertInto('entries')
      .values({ log, number, ...entry })
      .execute();
    await together.updateTable('channels').set({ bytes, changes: number }).where('log', '=', log).execute();
    return { number, tidings: tidingsOf({ ...channel, changes: number }) };
  });
}

/** A bare row stays for a while, so that a device can tell a closed channel from one that the hub has lost. */
async function erase(together: Database, { log, changes }: Channel): Promise<Tidings> {
  const erased = { log, host: null, expires: Date.now(), bytes: 0, changes: changes + 1 };
  await together.deleteFrom('entries').where('log', '=', log).execute();
  await together.updateTable('channels').set(erased).where('log', '=', log).execute();
  return tidingsOf(erased);
}

export async function closeChannel(database: Database, log: string, host: string): Promise<Tidings | Refusal> {
  const closed = await inChannel<Tidings>(database, log, async (together, channel) =>
    channel.host === host ? erase(together, channel) : 'notAllowed',
  );
  if (typeof closed !== 'string') await wipe(database);
  return closed;
}

export async function eraseExpiredChannels(database: Database): Promise<void> {
  const open = database.selectFrom('channels').select('log').where('host', 'is not', null);
  const expired = await open.where('expires', '<=', Date.now()).execute();
  for (const { log } of expired) {
    await database.transaction().execute(async (together) => {
      await lockLog(together, log);
      const channel = await rowOf(together, log);
      if (channel?.host) await erase(together, channel);
    });
  }
  if (expired.length > 0) await wipe(database);
}

export async function deleteClosedChannels(database: Database): Promise<void> {
  const longAgo = Date.now() - LIMITS.closedChannelDays * DAY_MS;
  const forgotten = database.selectFrom('channels').select('log').where('expires', '<', longAgo);
  await database.deleteFrom('logs').where('id', 'in', forgotten).execute();
}

export async function tidingsOfChannels(database: Database, logs: readonly string[]): Promise<Tidings[]> {
  const channels = [];
  for (const batch of inBatches(logs)) {
    channels.push(...(await database.selectFrom('channels').selectAll().where('log', 'in', batch).execute()));
  }
  return channels.map(tidingsOf);
}
