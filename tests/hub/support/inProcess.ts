import { onTestFinished, vi } from 'vitest';
import { newToken } from '../../../scripts/hub/Device';
import { Logs } from '../../../src/hub/database/logs';
import { openStore, type Where } from '../../../src/hub/database/open';
import { Rates } from '../../../src/hub/limits';
import { Tables } from '../../../src/hub/tables/Tables';
import { Visit } from '../../../src/hub/Visit';
import type { Command, TableNews } from '../../../src/remote/protocol';
import { planOf } from '../../remote/support/plan';

/** A hub with no sockets, in the test's own process, so that the test can set its clock. It hears of no other. */
export async function inProcess(where: Where) {
  const { database } = await openStore(where);
  const troubles: unknown[] = [];
  const tools = { logs: new Logs(database), onTrouble: (error: unknown) => void troubles.push(error) };
  const tables = new Tables(tools, () => {});
  const services = { ...tools, tables, rates: new Rates() };
  onTestFinished(() => tables.close().then(() => database.destroy()));

  function visit({ token = newToken(), address = 'school' } = {}) {
    const heard: TableNews[] = [];
    const send = { news: (news) => heard.push(news), reaction() {} };
    const served = new Visit({ socket: newToken(), token, address, send }, services);
    const ask = (request) => served.answer(request);
    return {
      token,
      heard,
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

  return { ...services, database, troubles, visit, lobby };
}

export const KNOCK = { kind: 'knock', person: { name: 'Guillermina', supports: {} } } as const;

/** `setImmediate` stays real, because writes to the log wait for it. */
export const stopTheClock = () =>
  vi.useFakeTimers({ toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
