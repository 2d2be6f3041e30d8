import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { presetRules } from '../../src/game/rules/houseRules';
import type { TablePlan } from '../../src/remote/protocol';
import { Device, isOver, newToken, nextCommand } from './Device';
import { startHub, type HubProcess } from './process';

export async function npm(cwd: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)('npm', args, { cwd })).stdout.trim();
}

/** Runs the command that npm has installed in this folder. */
export async function startInstalled(folder: string): Promise<HubProcess> {
  const command = join(folder, 'node_modules/.bin/chicken-yard');
  assert.match((await promisify(execFile)(command, ['--help'])).stdout, /--share/);
  return startHub({ command, args: ['--data', join(folder, 'data')] });
}

/** A clever hen moves only if the hub's worker thread runs. */
const PLAN: TablePlan = {
  rules: { ...presetRules('family', 3), rounds: 1 },
  pace: 'instant',
  seats: [
    { name: 'Ana', hen: 'fox', supports: {} },
    { name: '', hen: 'fox', remote: true, supports: {} },
    { name: '', hen: 'fox', bot: 'clever', supports: {} },
  ],
};

async function playToEnd(device: Device, table: string): Promise<void> {
  for (let seen = 0; ;) {
    const news = await device.until(({ number }) => number > seen);
    if (isOver(news)) return;
    seen = news.number;
    const command = nextCommand(news);
    if (command) await device.send(table, command);
  }
}

/** Plays a whole game between two devices and a clever hen, and gives the players' names. */
export async function hostGame(url: string): Promise<string[]> {
  const [host, guest, table] = [new Device(url), new Device(url), newToken()];
  try {
    assert.equal((await host.ask({ kind: 'open', table, plan: PLAN })).ok, true);
    for (const device of [host, guest]) await device.ask({ kind: 'watch', table });
    await guest.send(table, { kind: 'knock', person: { name: 'Rosa', supports: {} } });
    const { inside } = await host.until((news) => news.inside?.knocking.length);
    await host.send(table, { kind: 'admit', guest: inside?.knocking[0]?.guest ?? 0, seat: 1 });
    await Promise.all([playToEnd(host, table), playToEnd(guest, table)]);
    return guest.news?.inside?.seats.filter(({ bot }) => !bot).map(({ name }) => name) ?? [];
  } finally {
    host.close();
    guest.close();
  }
}
