import { describe, expect, test } from 'vitest';
import { newToken } from '../../scripts/hub/Device';
import { DAY_MS, LIMITS } from '../../src/hub/limits';
import { ENGINES } from './support/databases';
import { hubForEachTest, inProcess, later } from './support/inProcess';
import { caseloadOn, entryOf, newChannel, OK, refused } from './support/sealed';
import { allStored } from './support/stored';

describe.each(ENGINES)('on %s', (engine) => {
  const hub = hubForEachTest(engine);

  async function opened(minutes?: number) {
    const [channel, host, guest] = [newChannel(), hub.visit(), hub.visit()];
    expect(await channel.open(host, minutes)).toEqual(OK);
    for (const line of [host, guest]) await channel.read(line);
    return { channel, host, guest };
  }

  const tryAll = (channel, line = hub.visit()) =>
    Promise.all([channel.read(line), channel.post(line, 'x'), channel.signal(line, 'x'), channel.close(line)]);

  test('posts are numbered and stored once, signals are not stored, and each is told only to the others', async () => {
    const [{ channel, host, guest }, other, id] = [await opened(), await opened(), newToken()];
    expect([await channel.post(host, 'one', id), await channel.post(host, 'one', id)]).toMatchObject([
      { number: 1 },
      { number: 1 },
    ]);
    await channel.signal(guest, 'pointer');
    await channel.post(guest, 'two');
    expect([host.told, guest.told, other.host.told]).toEqual([['pointer', 'posted'], ['posted'], []]);
    expect(await channel.read(guest, { number: 1, id })).toMatchObject({ lost: false, entries: [{ body: 'two' }] });
    expect(await channel.read(guest, { number: 2, id })).toMatchObject({
      lost: true,
      entries: [{ id }, { number: 2 }],
    });
    expect(await allStored(hub.where)).not.toMatch(new RegExp(`pointer|${channel.channel}|${channel.host}`));
  });

  test('only its host closes a channel, which erases it and keeps it closed for a day', async () => {
    const { channel, host, guest } = await opened();
    const wrong = { host: newToken() };
    await channel.post(guest, 'GONE');
    expect([await channel.open(guest, 1, wrong), await channel.close(guest, wrong)]).toEqual(
      Array(2).fill(refused('notAllowed')),
    );
    expect(await channel.close(host)).toEqual(OK);
    expect(await allStored(hub.where)).not.toContain('GONE');
    expect(guest.told).toEqual(['posted']);
    later(DAY_MS - 1);
    await hub.sweep();
    expect([...(await tryAll(channel, guest)), await channel.open(host)]).toEqual(Array(5).fill(refused('closed')));
    later(2);
    await hub.sweep();
    expect(await tryAll(channel)).toEqual(Array(4).fill(refused('noChannel')));
  });

  test('a channel ends after its minutes, however often it is opened again', async () => {
    const { channel, host, guest } = await opened(10);
    later(599_999);
    expect(await channel.open(host, 60)).toEqual(OK);
    expect(await channel.post(guest, 'GONE')).toMatchObject(OK);
    later(1);
    expect(await tryAll(channel)).toEqual(Array(4).fill(refused('closed')));
    await hub.keepUp();
    expect(guest.told).toEqual(['posted']);
    expect(await allStored(hub.where)).not.toContain('GONE');
  });

  test('a channel, and all of them together, hold only so much, and closing one makes room', async () => {
    const [first, second, long] = [await opened(), await opened(), 'x'.repeat(800)];
    Object.assign(LIMITS, { channels: 2, channelBytes: 2000, allChannelsBytes: 3000 });
    const post = async ({ channel, host }) => (await channel.post(host, long)).refusal;
    expect([await post(first), await post(first), await post(first)]).toEqual([undefined, undefined, 'full']);
    expect([await post(second), await post(second)]).toEqual([undefined, 'full']);
    expect(await newChannel().open(hub.visit())).toEqual(refused('tooManyChannels'));
    await first.channel.close(first.host);
    expect([await post(second), await newChannel().open(hub.visit())]).toEqual([undefined, OK]);
  });

  test('sockets are told of what another process did, even if word of it was lost', async () => {
    const [{ channel, guest }, far] = [await opened(), (await inProcess(hub.where)).visit()];
    const [tablet, laptop] = await caseloadOn(far, hub.visit());
    await channel.post(far, 'x');
    await tablet.push(entryOf('x'));
    await (await tablet.family(far)).mail('x');
    for (const times of [1, 2]) {
      await hub.keepUp();
      expect([guest.told, laptop.line.told], `after ${times}`).toEqual([['posted'], ['changed', 'mail']]);
    }
    // A socket's own post must not hide an earlier one that it has not heard of.
    await channel.post(far, 'y');
    await channel.post(guest, 'z');
    expect(guest.told).toEqual(['posted', 'posted']);
    await Promise.all([guest.end(), laptop.line.end()]);
    expect(hub.followers.logs).toEqual([expect.stringMatching(/^channel:/)]);
  });
});
