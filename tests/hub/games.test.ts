import { once } from 'node:events';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { newToken, nextCommand } from '../../scripts/hub/Device';
import { LIMITS } from '../../src/hub/limits';
import { PROTOCOL_VERSION } from '../../src/remote/protocol';
import { planOf } from '../remote/support/plan';
import { ENGINES, newDatabase } from './support/databases';
import { canLay } from './support/Player';
import { playToEnd, Site } from './support/Site';
import { inDatabase } from './support/stored';

const refused = (refusal: string) => ({ ok: false, refusal });
/** Hands so large, and rounds so many, that everyone comes to lay a tile. */
const LONG = { hand: 7, rounds: 2, drawnTile: 'must' };

describe.each(ENGINES)('on %s', (engine) => {
  let site: Site;
  beforeAll(async () => {
    site = new Site(await newDatabase(engine));
    await site.start();
  });
  afterAll(() => site.close());

  test('three devices and a clever hen play a game and a rematch, and nobody is told a secret', async () => {
    const players = await site.game('here remote remote clever', { lastTileCall: true });
    const [host, ana] = players;
    const television = await site.letIn(host, site.player(1, host.table));
    const stranger = site.player(0, host.table);
    await stranger.command({ kind: 'knock', person: { name: 'Zorro', supports: {} } });

    const ends = await playToEnd([...players, television]);
    const [{ at, rounds }] = ends.map(({ inside }) => inside!.play!);
    expect(ends.map(({ inside }) => inside!.play!.at)).toEqual([at, at, at, at]);
    expect(rounds!.flatMap(({ moves }) => moves).filter(({ by, play }) => by === 3 && play)).not.toEqual([]);
    await ana.command({ kind: 'rematch', at });
    await Promise.all([...players, television].map((one) => one.until((news) => news.inside!.play!.game === 2)));
    await playToEnd(players);
    expect(stranger.news).toMatchObject({ standing: 'outside', knocked: true });
    await site.audit(host.table);
  });

  test('a move out of turn, for another seat, repeated or stale is refused, and the others play on', async () => {
    const [host, ana, ben] = await site.game('here remote remote', LONG);
    const others = playToEnd([host, ben]);
    const news = await ana.playUntil(canLay);
    const [command, id] = [nextCommand(news)!, newToken()];
    expect(await ben.command({ ...command, event: { kind: 'draw', by: 2 } })).toEqual(refused('illegal'));
    expect(await host.command(command)).toEqual(refused('notYourSeat'));
    expect(await site.device().send(ana.table, command)).toEqual(refused('notAllowed'));
    expect(await ana.send(newToken(), command)).toEqual(refused('noTable'));

    expect(await ana.command(command, id)).toEqual({ ok: true, number: news.number + 1 });
    expect(await ana.command(command, id)).toEqual(refused('repeated'));
    expect(await site.device(0, ana.token).send(ana.table, command, id)).toEqual(refused('repeated'));
    expect(await ana.command(command)).toEqual(refused('stale'));
    await Promise.all([others, ana.playUntil()]);
    await site.audit(host.table);
  });

  test('what is malformed or too large is refused, and the others play on', async () => {
    const [host, ana] = await site.game('here remote', { rounds: 1 });
    const { table } = host;
    const careless = site.device(0, ana.token);
    const send = (command) => ({ kind: 'send', table, id: newToken(), command });
    const knock = (name) => send({ kind: 'knock', person: { name, supports: {} } });
    for (const request of [
      ...[null, 7, 'watch', [], {}, { kind: 'watch', table: '../hub' }],
      ...[knock(' '), knock('x'.repeat(41)), knock('A\0B'), send({ kind: 'lend', seat: -1 })],
      send({ kind: 'move', at: '', event: { kind: 'next-round', deal: { hands: [], yard: [] } } }),
      { ...send({ kind: 'leave' }), id: 'hub-9' },
      { kind: 'open', table: newToken(), plan: planOf('here remote', { hand: 21 }) },
      { kind: 'open', table: newToken(), plan: planOf('easy easy') },
    ]) {
      expect(await careless.ask(request), JSON.stringify(request)).toEqual(refused('malformed'));
    }
    careless.socket.emit('ask').emit('ask', {}, 'no function').emit('error', {}).emit('unheard-of');
    expect(await careless.ask(knock('x'.repeat(LIMITS.requestBytes)))).toEqual(refused('tooLarge'));
    await expect(careless.ask(knock('x'.repeat(LIMITS.messageBytes)))).rejects.toThrow('disconnected');
    await once(careless.socket, 'connect');
    await expect(careless.ask(Buffer.from('watch'))).rejects.toThrow('disconnected');
    await once(careless.socket, 'connect');
    const dropped = once(careless.socket, 'disconnect');
    careless.socket.io.engine.write('2["ask",{"kind":');
    await dropped;
    await playToEnd([host, ana]);
    await site.audit(table);
  });

  test('of two tabs that send the same move at once, one makes it', async () => {
    const [host] = await site.game('here easy', LONG);
    const tabs = [host, site.player(1, host.table, host.token)];
    const command = nextCommand(await host.playUntil(canLay))!;
    await tabs[1].until(canLay);
    const answers = await Promise.all(tabs.map((tab) => tab.command(command)));
    expect(answers.map(({ refusal }) => refusal).sort()).toEqual(['stale', undefined]);
    await playToEnd(tabs);
    await site.audit(host.table);
  });

  test('the others see who is away, and get the reactions that a stranger does not', async () => {
    const [host, ana] = await site.game('here remote');
    const { table } = host;
    const anaIsAway = (away: boolean) => host.until(({ inside }) => inside!.seats[1].away === away);
    await anaIsAway(false);
    ana.close();
    await anaIsAway(true);
    const [back, stranger] = [site.player(1, table, ana.token), site.player(1, table)];
    await Promise.all([anaIsAway(false), back.until(({ hostAway }) => !hostAway), stranger.until(() => true)]);

    const cheer = { table, seat: 1, reaction: 'cheer' };
    expect(await host.ask({ kind: 'react', ...cheer })).toEqual(refused('notYourSeat'));
    const heard = Promise.all([host, back].map(({ socket }) => once(socket, 'reaction')));
    await back.ask({ kind: 'react', ...cheer });
    expect(await heard).toEqual([[cheer], [cheer]]);
    host.close();
    await stranger.until(({ hostAway }) => hostAway);
    expect(stranger.frames.join()).not.toContain('cheer');
  });

  test('a code finds its table, and only until the table is closed', async () => {
    const [host, ana] = await site.game('here remote');
    const { code } = ana.news!.inside!;
    expect(await ana.ask({ kind: 'find', code })).toEqual({ ok: true, table: host.table });
    await host.command({ kind: 'close' });
    await ana.until(({ standing }) => standing === 'closed');
    expect(await ana.ask({ kind: 'find', code })).toEqual(refused('noTable'));
  });

  test('hens play on while nobody has the table open', async () => {
    const [host, table] = [site.device(), newToken()];
    const plan = planOf('remote easy', { rounds: 1 });
    await host.ask({ kind: 'open', table, plan });
    await host.send(table, { kind: 'lend', seat: 0 });
    host.close();
    // Nobody can go out in fewer than five plays.
    await expect.poll(async () => (await site.entries(table)).length).toBeGreaterThan(3 + 5);
  });

  test.each([
    ['update', { version: PROTOCOL_VERSION - 1, token: newToken() }],
    ['update', {}],
    ['malformed', { version: PROTOCOL_VERSION, token: 'short' }],
  ])('a page is barred with "%s" if its hello is wrong', async (barred, auth) => {
    const { socket } = site.device();
    socket.auth = auth;
    expect(await once(socket, 'connect_error')).toMatchObject([{ message: barred }]);
  });

  test('no token is stored, and no token or name is printed', async () => {
    const [host] = await site.game('here remote', { rounds: 1 });
    const stored = await inDatabase(site.where, async (database) => [
      await database.selectFrom('logs').selectAll().execute(),
      await database.selectFrom('entries').selectAll().execute(),
    ]).then(JSON.stringify);
    expect(stored).toContain(host.table);
    expect(site.devices.filter(({ token }) => stored.includes(token))).toEqual([]);
    for (const hub of site.hubs) expect(hub.output()).not.toMatch(/Hortensia|Guillermina|Zorro|[0-9a-f]{32}|Error/);
  });
});
