import { afterEach, beforeEach, expect, onTestFinished, vi } from 'vitest';
import { newToken } from '../../../scripts/hub/Device';
import { openStore, type Where } from '../../../src/hub/database/open';
import type { Engine } from '../../../src/hub/database/schema';
import { LIMITS } from '../../../src/hub/limits';
import { openServices } from '../../../src/hub/services';
import { Visit } from '../../../src/hub/Visit';
import type { Command, TableNews } from '../../../src/remote/protocol';
import { planOf } from '../../remote/support/plan';
import { newDatabase } from './databases';

/** A hub with no sockets, in the test's own process, so that the test can set its clock. It hears of no other. */
export async function inProcess(where: Where) {
  const { database } = await openStore(where);
  const troubles: unknown[] = [];
  const services = openServices({ database, onTrouble: (error) => void troubles.push(error) }, () => {});
  onTestFinished(() => services.close().then(() => database.destroy()));

  function visit({ token = newToken(), address = 'school', ownMachine = true } = {}) {
    const heard: TableNews[] = [];
    /** The events of caseloads and channels. A signal stands here as its body. */
    const told: string[] = [];
    const send = {
      news: (news) => heard.push(news),
      reaction() {},
      changed: () => told.push('changed'),
      mail: () => told.push('mail'),
      posted: () => told.push('posted'),
      signal: (body) => told.push(body),
    };
    const served = new Visit({ socket: newToken(), token, address, ownMachine, send }, services);
    const ask = (request) => served.answer(request);
    return {
      token,
      heard,
      told,
      ask,
      end: () => served.end(),
      watch: (table: string) => ask({ kind: 'watch', table }),
      send: (table: string, command: Command, id = newToken()) => ask({ kind: 'send', table, id, command }),
      open: (table = newToken(), seats = 'here remote') => ask({ kind: 'open', table, plan: planOf(seats) }),
    };
  }

  /** A table in its lobby, which its host is watching. */
  async function lobby(seats?: string) {
    const [host, table] = [visit(), newToken()];
    await host.open(table, seats);
    await host.watch(table);
    return { host, table, code: host.heard[0].inside!.code };
  }

  return { ...services, troubles, visit, lobby };
}

export const KNOCK = { kind: 'knock', person: { name: 'Guillermina', supports: {} } } as const;

/** `setImmediate` stays real, because writes to the log wait for it. */
export const stopTheClock = () =>
  vi.useFakeTimers({ toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });

/**
 * Gives each test of a suite a fresh hub whose clock stands still, and puts back the limits that it lowers.
 * On PostgreSQL they share one database, which is slow to make.
 */
export function hubForEachTest(engine: Engine) {
  const [stated, hub] = [{ ...LIMITS }, {} as Awaited<ReturnType<typeof inProcess>> & { where: Where }];
  beforeEach(async () => {
    if (engine === 'sqlite' || !hub.where) hub.where = await newDatabase(engine);
    vi.useFakeTimers({ toFake: ['Date'] });
    Object.assign(hub, await inProcess(hub.where));
    await hub.database.deleteFrom('logs').execute();
  });
  afterEach(() => {
    vi.useRealTimers();
    Object.assign(LIMITS, stated);
    expect(hub.troubles).toEqual([]);
  });
  return hub;
}

export const later = (ms: number) => vi.setSystemTime(Date.now() + ms);
