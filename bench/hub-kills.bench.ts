import { setTimeout as wait } from 'node:timers/promises';
import type { HubProcess } from '../scripts/hub/process';
import { Logs } from '../src/hub/database/logs';
import type { Engine } from '../src/hub/database/schema';
import type { TablePlan } from '../src/remote/protocol';
import { seededRandom, type Random } from '../src/tiles/random';
import type { Figure } from './figure';
import { audit } from './hub/audit';
import { Party } from './hub/Party';
import { planFor } from './hub/playedTable';
import { within, type Player } from './hub/Player';
import { buildCommand, POSTGRES_BIN, WITHOUT_POSTGRES, withSite, type Site } from './hub/site';

const SEED = Number(process.env.BENCH_SEED ?? 1);
const TABLES = 24;
const PLANS = [planFor('family'), planFor('family', ['steady']), planFor('quick'), planFor('family', ['clever'])];
/** A blow comes at a random moment within this long of every device's being back. */
const LONGEST_CALM_MS = 400;

interface Stage {
  readonly site: Site;
  readonly hubs: HubProcess[];
  readonly players: readonly Player[];
}

interface Scenario {
  readonly name: string;
  readonly engine: Engine;
  readonly processes: number;
  readonly blows: number;
  strike(stage: Stage, blow: number): Promise<void> | undefined;
  /** Whatever an operator would do about it. */
  recover(stage: Stage, blow: number): Promise<void>;
}

/** When a blow fell. A kill is instant, but crashing the database takes a moment. */
interface Moment {
  readonly from: number;
  readonly to: number;
}

async function untilAll(players: readonly Player[], passes: (player: Player) => boolean): Promise<void> {
  for (const deadline = performance.now() + 60_000; !players.every(passes); await wait(10)) {
    if (performance.now() > deadline) throw new Error('The devices did not all come back and play on.');
  }
}

const KILL: Pick<Scenario, 'strike' | 'recover'> = {
  strike: ({ hubs }, blow) => void hubs[blow % hubs.length]?.stop('SIGKILL'),
  async recover({ site, hubs, players }, blow) {
    const killed = hubs[blow % hubs.length] as HubProcess;
    await killed.stop('SIGKILL');
    // One of two stays down until all its devices have moved to the other, which is the next to be killed.
    if (hubs.length > 1) await untilAll(players, ({ isConnected, hub }) => isConnected && hub !== killed.url);
    hubs[blow % hubs.length] = await site.startHub(killed);
  },
};

const CRASH: Pick<Scenario, 'strike' | 'recover'> = {
  strike: ({ site }) => site.postgres?.crash(),
  // The hubs are not restarted, so they must find the database again by themselves.
  recover: async ({ site }) => site.postgres?.start(),
};

const SCENARIOS: readonly Scenario[] = [
  { name: 'SQLite, hub killed', engine: 'sqlite', processes: 1, blows: 50, ...KILL },
  { name: 'PostgreSQL, hub killed', engine: 'postgres', processes: 1, blows: 50, ...KILL },
  { name: 'PostgreSQL, one of two killed', engine: 'postgres', processes: 2, blows: 6, ...KILL },
  { name: 'PostgreSQL crashed', engine: 'postgres', processes: 2, blows: 6, ...CRASH },
];

/** Between two blows, every table has moved on. */
async function* strikeAll(scenario: Scenario, stage: Stage, random: Random): AsyncGenerator<Moment> {
  for (let blow = 0; blow < scenario.blows; blow++) {
    const numbers = new Map(stage.players.map((player) => [player, player.news?.number ?? 0]));
    await untilAll(stage.players, (one) => one.isConnected && (one.news?.number ?? 0) > (numbers.get(one) ?? 0));
    await wait(random.int(0, LONGEST_CALM_MS));
    const from = performance.now();
    await scenario.strike(stage, blow);
    yield { from, to: performance.now() };
    await within(90, 'Recovering', scenario.recover(stage, blow));
  }
}

async function judge(site: Site, parties: readonly Party[], moments: readonly Moment[]): Promise<Figure[]> {
  const logs = await site.inDatabase((database) =>
    Promise.all(parties.map(({ table }) => new Logs(database).after(table, 0))),
  );
  const audits = parties.map(({ account }, index) => audit(logs[index] ?? [], account));
  const faults = audits.flatMap((one) => one.faults);
  const sent = parties.flatMap(({ account }) => account.sent);
  const failures = sent.flatMap((one) => one.failures);
  const caught = moments.filter(({ from, to }) =>
    failures.some(({ sentAt, failedAt }) => sentAt < to && from < failedAt),
  );
  const found = [...new Set(faults)].map((fault) => `${fault}: ${faults.filter((one) => one === fault).length}`);
  return [
    { name: 'blows that caught a command in flight', value: caught.length, atLeast: 1 },
    {
      name: 'commands sent again',
      value: sent.filter((one) => one.failures.length > 0).length,
      note: `(${sent.filter(({ answer }) => !answer.ok && answer.refusal === 'repeated').length} had been stored already)`,
    },
    {
      name: 'entries checked',
      value: logs.flat().length,
      note: `(in ${audits.reduce((sum, { games }) => sum + games, 0)} games)`,
    },
    { name: 'faults', value: faults.length, atMost: 0, note: found.join('; ') },
  ];
}

async function run(scenario: Scenario, site: Site): Promise<Figure[]> {
  const hubs = await Promise.all(Array.from({ length: scenario.processes }, () => site.startHub()));
  const urls = hubs.map(({ url }) => url);
  const parties = Array.from(
    { length: TABLES },
    (_, home) => new Party(PLANS[home % PLANS.length] as TablePlan, home, urls),
  );
  const players = parties.flatMap((party) => party.players);
  try {
    await within(60, 'Sitting down', Promise.all(parties.map((party) => party.sitDown())));
    parties.forEach((party, home) => party.play(seededRandom(SEED, home)));
    const moments: Moment[] = [];
    try {
      for await (const moment of strikeAll(scenario, { site, hubs, players }, seededRandom(SEED))) moments.push(moment);
      await within(120, 'Finishing the games', Promise.all(parties.map((party) => party.finish())));
    } catch (error) {
      // A lost entry can bring a table to a stop, and then the logs say why.
      console.error(error);
    }
    const blows = { name: 'blows', value: moments.length, atLeast: scenario.blows };
    return [blows, ...(await judge(site, parties, moments))];
  } finally {
    for (const player of players) player.close();
  }
}

export default async function hubKills(): Promise<Figure[]> {
  buildCommand();
  const figures = [];
  for (const scenario of SCENARIOS.filter(({ engine }) => engine === 'sqlite' || POSTGRES_BIN)) {
    const start = performance.now();
    const found = await withSite(scenario.engine, (site) => run(scenario, site));
    console.log(`    ${scenario.name} took ${Math.round((performance.now() - start) / 1000)} s`);
    figures.push(...found.map((figure) => ({ ...figure, name: `${scenario.name}: ${figure.name}` })));
  }
  return POSTGRES_BIN ? figures : [...figures, WITHOUT_POSTGRES];
}
