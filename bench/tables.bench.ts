import assert from 'node:assert/strict';
import { setTimeout as wait } from 'node:timers/promises';
import { isOver, nextCommand } from '../scripts/hub/Device';
import type { Engine } from '../src/hub/database/schema';
import type { Command, TableNews } from '../src/remote/protocol';
import { seededRandom } from '../src/tiles/random';
import { percentile, type Figure } from './figure';
import { SEATS, storePlayedTables } from './hub/playedTable';
import { Player, RETURN_MS, within } from './hub/Player';
import { buildCommand, POSTGRES_BIN, WITHOUT_POSTGRES, withSite, type Site } from './hub/site';
import { cpuSeconds, peakMegabytes } from './hub/usage';

const SIZES = (process.env.BENCH_TABLES ?? '100,300,1000').split(',').map(Number);
const TURNS = Number(process.env.BENCH_TURNS ?? 12);
const TURN_MS = 3000;

interface Tally {
  /** One for each move and each other seat. */
  readonly delays: number[];
  readonly made: Command['kind'][];
  refused: number;
}

const waitUntil = (time: number): Promise<void> => wait(Math.max(0, Math.ceil(time - performance.now())));
const positionIn = (news: TableNews | undefined): string | undefined => news?.inside?.play?.at;

function commandOf({ news }: Player): Command | undefined {
  return news && (isOver(news) ? { kind: 'rematch', at: positionIn(news) ?? '' } : nextCommand(news));
}

/** A delay counts from when the move was due, so a hub or a load that falls behind cannot hide it. */
async function move(players: readonly Player[], dueAt: number, tally: Tally): Promise<void> {
  for (;;) {
    const { news: newest } = players.reduce((a, b) => ((b.news?.number ?? 0) > (a.news?.number ?? 0) ? b : a));
    const mover = players[newest?.inside?.play?.view.turn ?? 0] as Player;
    const at = positionIn(await mover.until(({ number }) => number >= (newest?.number ?? 0)));
    const [command, seen] = [commandOf(mover), mover.news?.number ?? 0];
    // The turn has passed on, by a move that the hub made itself.
    if (!command) continue;
    // Asking for a round or a rematch is not over until the new deal has come.
    const arrivals = players.map((player) =>
      player.until((news) => news.number > seen && positionIn(news) !== at).then(() => performance.now()),
    );
    const { answer } = await mover.send(command);
    assert(answer.ok || answer.refusal === 'stale', `A move was refused: ${JSON.stringify(answer)}`);
    const times = await Promise.all(arrivals);
    if (answer.ok) {
      tally.delays.push(...times.filter((_, seat) => players[seat] !== mover).map((time) => time - dueAt));
      return void tally.made.push(command.kind);
    }
    tally.refused++;
  }
}

async function playOnSchedule(tables: readonly Player[][]): Promise<Tally> {
  const tally: Tally = { delays: [], made: [], refused: 0 };
  const start = performance.now();
  const playing = tables.map(async (players, number) => {
    for (let turn = 0; turn < TURNS; turn++) {
      const dueAt = start + (turn + number / tables.length) * TURN_MS;
      await waitUntil(dueAt);
      // A timer can ring a little early.
      await move(players, Math.min(dueAt, performance.now()), tally);
    }
  });
  await within((3 * TURNS * TURN_MS) / 1000 + 30, 'Playing', Promise.all(playing));
  return tally;
}

async function measure(site: Site, count: number, processes: number): Promise<Figure[]> {
  const stored = await site.inDatabase((database) => storePlayedTables(database, count, seededRandom(1)));
  const hubs = await Promise.all(Array.from({ length: processes }, () => site.startHub()));
  const [urls, pids] = [hubs.map(({ url }) => url), hubs.map(({ pid }) => pid)];
  const tables = stored.map((): Player[] => []);
  try {
    const [random, opened] = [seededRandom(2), performance.now()];
    const returning = stored.flatMap(({ table, tokens }, home) =>
      tokens.map(async (token, seat) => {
        await wait(random.int(0, RETURN_MS));
        const player = new Player({ table, token, home, hubs: [urls[seat % processes] ?? ''] });
        (tables[home] ?? [])[seat] = player;
        await player.until(({ inside }) => inside?.seats.every(({ away }) => !away));
      }),
    );
    await within(120, 'Coming back', Promise.all(returning));

    const connections = (): number => tables.flat().reduce((sum, { tries }) => sum + tries, 0);
    const before = {
      at: performance.now(),
      hub: cpuSeconds(pids),
      load: cpuSeconds([process.pid]),
      connections: connections(),
    };
    const { delays, made, refused } = await playOnSchedule(tables);
    const seconds = (performance.now() - before.at) / 1000;
    const [hubCpu, loadCpu] = [cpuSeconds(pids) - before.hub, cpuSeconds([process.pid]) - before.load];
    const times = (kind: Command['kind']): number => made.filter((one) => one === kind).length;
    const entries = stored.reduce((sum, table) => sum + table.entries, 0);
    return [
      {
        name: `all ${count * SEATS} devices are back after`,
        value: (before.at - opened) / 1000,
        unit: 's',
        note: `(${entries} entries to read, ${before.hub.toFixed(1)} s of processor time)`,
      },
      { name: 'a move to the other seats, p50', value: percentile(delays, 0.5), unit: 'ms' },
      { name: 'a move to the other seats, p95', value: percentile(delays, 0.95), unit: 'ms', atMost: 100 },
      { name: 'a move to the other seats, p99', value: percentile(delays, 0.99), unit: 'ms' },
      {
        name: 'moves made',
        value: made.length / seconds,
        unit: 'a second',
        atLeast: Math.floor((0.98 * count * 1000) / TURN_MS),
        note: `(${times('next-round')} new rounds, ${times('rematch')} rematches, ${refused} stale)`,
      },
      { name: 'connections lost in play', value: connections() - before.connections, atMost: 0 },
      { name: 'peak memory of the hub', value: peakMegabytes(pids), unit: 'MB', atMost: 500 },
      {
        name: 'processor time of the hub',
        value: (100 * hubCpu) / seconds,
        unit: '% of a core',
        note: `(${((1000 * hubCpu) / made.length).toFixed(2)} ms a move)`,
      },
      { name: 'processor time of the load', value: (100 * loadCpu) / seconds, unit: '% of a core' },
    ];
  } finally {
    for (const player of tables.flat()) player.close();
  }
}

async function run(engine: Engine, count: number): Promise<Figure[]> {
  const [label, processes] = engine === 'sqlite' ? ['SQLite', 1] : ['PostgreSQL, two processes', 2];
  const figures = await withSite(engine, (site) => measure(site, count, processes));
  return figures.map((figure) => ({ ...figure, name: `${label}, ${count} tables: ${figure.name}` }));
}

export default async function tables(): Promise<Figure[]> {
  if (process.platform !== 'linux') return [{ name: 'tables', value: 0, note: '(it reads /proc, so it needs Linux)' }];
  buildCommand();
  const figures = [];
  for (const count of SIZES) figures.push(...(await run('sqlite', count)));
  return [...figures, ...(POSTGRES_BIN ? await run('postgres', Math.max(...SIZES)) : [WITHOUT_POSTGRES])];
}
