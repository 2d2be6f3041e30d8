import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect, createServer as createRelay } from 'node:net';
import pg from 'pg';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { newToken, nextCommand } from '../../scripts/hub/Device';
import { startPostgres } from '../../scripts/hub/postgres';
import { openHub } from '../../src/hub/hub';
import { askPostgres, ENGINES, HAS_POSTGRES, newDatabase } from './support/databases';
import { canLay } from './support/Player';
import { Site } from './support/Site';

/** A game that waits for Ana to lay a tile. */
async function atAnasTurn(where) {
  const site = new Site(where);
  onTestFinished(() => site.close());
  await site.start();
  const [host, ana] = await site.game('here remote steady', { hand: 7, drawnTile: 'must' });
  const hostsGame = host.playUntil();
  const news = await ana.playUntil(canLay);
  return { site, host, ana, news, hostsGame };
}

describe.each(ENGINES)('on %s', (engine) => {
  test('a hub that is killed resumes the same turn, and one that is stopped first answers what it stores', async () => {
    const { site, host, ana, news, hostsGame } = await atAnasTurn(await newDatabase(engine));
    await site.stop('SIGKILL');
    ana.news = undefined;
    await site.start();
    const resumed = await ana.until(() => true);
    expect([resumed.number, resumed.inside!.play!.view]).toEqual([news.number, news.inside!.play!.view]);

    const change = { kind: 'supports', seat: 1, supports: { autoDraw: true } };
    const sent = Array.from({ length: 40 }, () => ana.send(ana.table, change).catch(() => ({ ok: false })));
    await sent[0];
    expect(await site.stop('SIGTERM')).toEqual(site.hubs.map(() => 0));
    const acknowledged = (await Promise.all(sent)).filter(({ ok }) => ok);
    expect(await site.entries(host.table)).toHaveLength(news.number + acknowledged.length);

    await site.start();
    await Promise.all([hostsGame, ana.playUntil()]);
    await site.audit(host.table);
  });
});

describe.runIf(HAS_POSTGRES)('on postgres', () => {
  test('when one of two processes is killed, its devices play on through the other', async () => {
    const { site, host, ana, news, hostsGame } = await atAnasTurn(await newDatabase('postgres'));
    const [command, id] = [nextCommand(news)!, newToken()];
    await ana.command(command, id);
    await site.hubs[1].stop('SIGKILL');
    const moved = site.player(0, ana.table, ana.token);
    expect(await moved.command(command, id)).toEqual({ ok: false, refusal: 'repeated' });
    await Promise.all([hostsGame, moved.playUntil()]);
    await site.audit(host.table);
  });

  test('connections on which the database has fallen silent are given up, and the game goes on', async () => {
    const url = new URL((await newDatabase('postgres')).url);
    const { port } = url;
    const lines = [];
    const relay = createRelay((near) => {
      const far = connect(Number(port), '127.0.0.1');
      for (const line of [near, far]) lines.push(line.on('error', () => {}));
      near.pipe(far).pipe(near);
    }).listen(0, '127.0.0.1');
    await once(relay, 'listening');
    onTestFinished(() => void (relay.close(), lines.forEach((line) => line.destroy())));
    url.port = relay.address().port;
    const { site, host, ana, hostsGame } = await atAnasTurn({ url: url.href });
    for (const line of lines) line.unpipe();
    await Promise.all([hostsGame, ana.playUntil()]);
    await site.audit(host.table);
  });

  test('while the database is down the hub says so, and afterwards nothing is lost', async () => {
    const postgres = await startPostgres(process.env.POSTGRES_BIN!);
    onTestFinished(() => postgres.remove());
    const { site, host, ana, news, hostsGame } = await atAnasTurn({ url: postgres.url });
    const health = () => Promise.all(site.hubs.map(async ({ url }) => (await fetch(`${url}healthz`)).status));
    await postgres.crash();
    expect(await health()).toEqual([503, 503]);
    expect(await ana.send(ana.table, nextCommand(news)!)).toEqual({ ok: false, refusal: 'unavailable' });
    const anasGame = ana.playUntil();
    await postgres.start();
    await expect.poll(health).toEqual([200, 200]);

    // This time it falls in the midst of play.
    await host.until(({ number }) => number > news.number + 2);
    await postgres.crash();
    await postgres.start();
    await Promise.all([hostsGame, anasGame]);
    await site.audit(host.table);
    for (const hub of site.hubs) expect(hub.output()).not.toMatch(/Hortensia|Guillermina|[0-9a-f]{32}/);
  });

  test('each time that its connections are cut, the hub listens again and gives the dead one back', async () => {
    const { url } = await newDatabase('postgres');
    const connect = vi.spyOn(pg.Pool.prototype, 'connect');
    onTestFinished(() => connect.mockRestore());
    const hub = await openHub({ where: { url }, onTrouble: () => {} });
    hub.attach(createServer());
    const pool = connect.mock.contexts[0];
    const its = 'from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()';
    const listening = () => askPostgres(url, `select pid ${its} and query like 'LISTEN%' and state = 'idle'`);
    for (let cuts = 0; cuts < 3; cuts++) {
      if (cuts > 0) await askPostgres(url, `select pg_terminate_backend(pid, 60000) ${its}`);
      await expect.poll(listening).toHaveLength(1);
      await expect.poll(() => pool.totalCount - pool.idleCount).toBe(1);
    }
    await hub.close();
    expect(pool.totalCount).toBe(0);
  });
});
