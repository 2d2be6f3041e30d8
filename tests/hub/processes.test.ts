// Caseloads, mailboxes and channels on the hub as it is run: one process on SQLite, and two on PostgreSQL.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { Device, newToken } from '../../scripts/hub/Device';
import { LONGEST_BODY, PAGE_LENGTH } from '../../src/remote/protocol';
import { ENGINES, newDatabase } from './support/databases';
import { caseloadOn, entryOf, Member, newChannel, OK, refused } from './support/sealed';
import { Site } from './support/Site';

const upTo = (length: number) => Array.from({ length }, (_, at) => at + 1);

describe.each(ENGINES)('on %s', (engine) => {
  let site: Site;
  beforeAll(async () => void (site = await new Site(await newDatabase(engine)).start()));
  afterAll(() => site.close());
  const pair = () => caseloadOn(site.device(0), site.device(1));

  test('an invitation made while the hub runs lets one of two racing devices start from behind a proxy', async () => {
    const where = 'url' in site.where ? ['--database', site.where.url] : ['--data', site.where.folder];
    const args = [inject('command'), 'invite', ...where, '--public-url', 'https://yard.example/games'];
    const { stdout } = await promisify(execFile)(process.execPath, args);
    const [, invitation] = /^https:\/\/yard\.example\/games\/#\/therapist\/sync\?invitation=([0-9a-f]{32})$/m.exec(
      stdout,
    )!;
    const extraHeaders = { 'x-forwarded-for': '192.0.2.1' };
    const members = [0, 1].map((at) => new Member(new Device(site.urlFor(at), undefined, { extraHeaders })));
    site.devices.push(...members.map(({ line }) => line));
    expect(await members[0].start()).toEqual(refused('needsInvitation'));
    const answers = await Promise.all(members.map((member) => member.start([], invitation)));
    expect(answers).toEqual(expect.arrayContaining([OK, refused('badInvitation')]));
    const hubJson = async (headers?) => (await (await fetch(`${site.urlFor(0)}hub.json`, { headers })).json()).hub;
    expect([await hubJson(), await hubJson(extraHeaders)]).toEqual([
      { reachable: false, ownMachine: true },
      { reachable: false },
    ]);
  });

  test('each event reaches a socket on another process, and the longest push fits', async () => {
    const [[tablet, laptop], channel] = [await pair(), newChannel()];
    const family = await tablet.family(tablet.line);
    await channel.open(tablet.line);
    await channel.read(laptop.line);
    const told = ['changed', 'mail', 'posted', 'signal'].map((event) => once(laptop.line.socket, event));
    const [longest, board] = [[LONGEST_BODY, PAGE_LENGTH].map((length) => 'x'.repeat(length)), 'b'.repeat(60_000)];
    await tablet.push(...longest.map((body) => entryOf(body)));
    await family.mail('x');
    await channel.post(tablet.line, 'x');
    await channel.signal(tablet.line, board);
    expect(await Promise.all(told)).toEqual([[], [], [], [board]]);
    expect(await laptop.bodies()).toEqual(longest);
  });

  test('of two that race to push or to remove each other, exactly one does', async () => {
    const members = await pair();
    const won = [];
    for (const round of upTo(10)) {
      const answers = await Promise.all(members.map((member, at) => member.push(entryOf(`${round}-${at}`))));
      expect(answers.map(({ refusal }) => refusal).sort()).toEqual(['stale', undefined]);
      won.push(`${round}-${answers.findIndex(({ ok }) => ok)}`);
      await Promise.all(members.map((member) => member.pull()));
    }
    expect(await members[0].bodies()).toEqual(won);
    const answers = await Promise.all(
      members.map((member, at) => member.setRing([member.token], [members[1 - at].token])),
    );
    expect(answers).toEqual(expect.arrayContaining([OK, refused('removed')]));
  });

  test('a push that races its sender’s removal is never stored after it', async () => {
    for (let race = 0; race < 5; race++) {
      const [tablet, laptop] = await pair();
      const [seenOnceRemoved, pushed] = await Promise.all([
        tablet.setRing([tablet.token], [laptop.token]).then(() => tablet.bodies()),
        laptop.push(entryOf('late')),
      ]);
      expect([pushed.refusal, seenOnceRemoved]).toEqual(pushed.ok ? [undefined, ['late']] : ['removed', []]);
    }
  });

  test('racing posts and letters each get a number of their own, and a racing repeat is stored once', async () => {
    const [members, channel, ids] = [await pair(), newChannel(), upTo(10).map(newToken)];
    const family = await members[0].family(members[0].line);
    const families = [family, await members[1].family(members[1].line, family)];
    expect(await Promise.all(members.map(({ line }) => channel.open(line)))).toEqual([OK, OK]);
    const sendAll = ({ line }, at) =>
      ids
        .flatMap((id) => [id, newToken()])
        .flatMap((id) => [channel.post(line, 'x', id), families[at].mail('x', { id })]);
    expect((await Promise.all(members.flatMap(sendAll))).filter(({ ok }) => !ok)).toEqual([]);
    expect((await channel.read(members[0].line)).entries.map(({ number }) => number)).toEqual(upTo(30));
    expect((await members[0].collect()).letters.map(({ number }) => number)).toEqual(upTo(30));
  });

  test('a kill among pushes loses no acknowledged entry and stores no half of a push', async () => {
    const [tablet] = await pair();
    const pushes = upTo(40).map(() => upTo(5).map(() => entryOf('x'.repeat(2000))));
    const asked = pushes.map((entries, at) => {
      const after = at === 0 ? null : { number: at * 5, id: pushes[at - 1][4].id };
      return tablet.ask('push', { after, ring: tablet.ring, entries }).catch(() => ({ ok: false }));
    });
    await asked[7];
    await site.stop('SIGKILL');
    const acknowledged = (await Promise.all(asked)).filter(({ ok }) => ok).length;
    for (const hub of site.hubs) expect(hub.output()).toBe(`Chicken Yard is at ${hub.url} (Ctrl+C stops it)\n`);
    await site.start();
    tablet.line = site.device(1);
    const stored = (await tablet.everything()).map(({ id }) => id);
    const whole = Math.max(acknowledged, Math.ceil(stored.length / 5));
    expect(stored).toEqual(pushes.slice(0, whole).flatMap((entries) => entries.map(({ id }) => id)));
  });
});
