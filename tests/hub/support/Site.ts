import { expect, inject } from 'vitest';
import { Device, newToken } from '../../../scripts/hub/Device';
import { startHub, type HubProcess } from '../../../scripts/hub/process';
import type { Where } from '../../../src/hub/database/open';
import type { Rules } from '../../../src/game/rules/houseRules';
import { planOf } from '../../remote/support/plan';
import { Player } from './Player';
import { deviceOf, Judge } from './secrets';
import { inDatabase } from './stored';

export const startOn = (where: Where, port?: number, ...more: string[]) =>
  startHub({
    command: inject('command'),
    port,
    args: [...('url' in where ? ['--database', where.url] : ['--data', where.folder]), ...more],
  });

/** The hub as it is run: one process on SQLite, or two on PostgreSQL. */
export class Site {
  hubs: HubProcess[] = [];
  readonly devices: Device[] = [];

  constructor(readonly where: Where) {}

  async start(): Promise<this> {
    const ports = 'url' in this.where ? [0, 1] : [0];
    this.hubs = await Promise.all(ports.map((at) => startOn(this.where, this.hubs[at]?.port)));
    return this;
  }

  stop(signal?: NodeJS.Signals) {
    return Promise.all(this.hubs.map((hub) => hub.stop(signal)));
  }

  async close() {
    for (const device of this.devices) device.close();
    await this.stop('SIGKILL');
  }

  /** Devices with neighboring numbers reach different processes. */
  urlFor(number: number) {
    return this.hubs[number % this.hubs.length].url;
  }

  device(number = 0, token?: string) {
    this.devices.push(new Device(this.urlFor(number), token));
    return this.devices.at(-1)!;
  }

  player(number: number, table: string, token?: string) {
    const player = new Player(this.urlFor(number), table, token);
    this.devices.push(player);
    return player;
  }

  /** Knocks and is let in: to a seat, or with none as the table. */
  async letIn(host: Player, guest: Player, seat?: number) {
    const person = seat === undefined ? undefined : { name: `Guillermina${seat}`, supports: { autoDraw: true } };
    const { number } = await guest.command({ kind: 'knock', person });
    const { inside } = await host.until((news) => news.number >= number);
    await host.command({ kind: 'admit', guest: inside!.knocking.at(-1)!.guest, seat });
    await guest.until((news) => news.inside);
    return guest;
  }

  /** Opens a table and fills it. The host is first, and then a guest for each remote seat. */
  async game(seats: string, rules?: Partial<Rules>): Promise<Player[]> {
    const [table, plan, opener] = [newToken(), planOf(seats, rules), this.device()];
    // A person's draws and passes then come without a pause.
    for (const seat of plan.seats) seat.supports.autoDraw = true;
    expect(await opener.ask({ kind: 'open', table, plan })).toEqual({ ok: true });
    const players = [this.player(0, table, opener.token)];
    for (const [seat, { remote }] of plan.seats.entries()) {
      if (remote) players.push(await this.letIn(players[0], this.player(players.length, table), seat));
    }
    return players;
  }

  entries(table: string) {
    return inDatabase(this.where, (database) =>
      database.selectFrom('entries').selectAll().where('log', '=', table).orderBy('number').execute(),
    );
  }

  /** Checks that the log has no gap and holds each acknowledged entry, and that no player was told a secret. */
  async audit(table: string) {
    const entries = await this.entries(table);
    expect(entries.map(({ number }) => number)).toEqual(entries.map((_, at) => at + 1));
    const judge = new Judge(
      table,
      entries.map(({ body }) => body),
    );
    for (const { token, frames, acknowledged } of this.devices.filter((device) => device.table === table)) {
      expect(frames.join()).toContain('"news"');
      expect(frames.flatMap((frame) => judge.leaksIn(frame, deviceOf(table, token)))).toEqual([]);
      for (const [number, id] of acknowledged) expect(entries[number - 1].id).toBe(id);
    }
  }
}

export const playToEnd = (players: Player[]) => Promise.all(players.map((player) => player.playUntil()));
