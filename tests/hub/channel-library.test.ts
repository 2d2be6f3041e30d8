import { randomBytes } from 'node:crypto';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import type { HubProcess } from '../../scripts/hub/process';
import { joinChannel } from '../../src/remote/channel/guest';
import { hostChannel } from '../../src/remote/channel/host';
import { hostKeys, linkSecretOf, newHosting, newIdentity } from '../../src/remote/channel/secrets';
import { connect } from '../../src/remote/connection';
import { newToken } from '../../src/storage/id';
import { newDatabase } from './support/databases';
import { startOn } from './support/Site';

let hub: HubProcess;
beforeAll(async () => {
  hub = await startOn(await newDatabase('sqlite'));
});
afterAll(() => hub.stop('SIGKILL'));

const soon = (read) => expect.poll(read, { interval: 10, timeout: 30_000 });

function host(hosting = newHosting()) {
  const seen = { knocks: [], admitted: [], messages: [], from: [], signals: [], state: undefined };
  const channel = hostChannel(hosting, {
    minutes: 10,
    page: hub.url,
    onKnocks: (knocks) => (seen.knocks = knocks),
    onAdmitted: (id) => seen.admitted.push(id),
    onMessage: (message, from) => [seen.messages.push(message), seen.from.push(from)],
    onSignal: (signal) => seen.signals.push(signal),
    onState: (state) => (seen.state = state),
  });
  onTestFinished(channel.leave);
  return Object.assign(seen, channel, { hosting, link: linkSecretOf(hosting) });
}

function guest(link, hello = 'hello', identity?) {
  const seen = { messages: [], signals: [], state: undefined };
  const channel = joinChannel(link, {
    hello,
    identity,
    page: hub.url,
    onMessage: (message) => seen.messages.push(message),
    onSignal: (signal) => seen.signals.push(signal),
    onState: (state) => (seen.state = state),
  });
  onTestFinished(channel.leave);
  return Object.assign(seen, channel);
}

async function letIn(by, hello = 'hello', identity?) {
  const joined = guest(by.link, hello, identity);
  await soon(() => by.knocks.map((knock) => knock.hello)).toContain(hello);
  by.admit(by.knocks.find((knock) => knock.hello === hello).id);
  await soon(() => joined.state).toMatchObject({ standing: 'in', hostHere: true });
  return joined;
}

test('a guest that comes first is let in, and another holder of the link reads and says nothing', async () => {
  const hosting = newHosting();
  const ana = guest(linkSecretOf(hosting), 'ana');
  await soon(() => ana.state?.line).toBe('open');
  const h = host(hosting);
  await expect(h.post('too soon')).rejects.toMatchObject({ reason: 'nobody' });
  const other = guest(h.link, 'other');
  await other.post('not let in');
  await soon(() => h.knocks).toHaveLength(2);
  const knock = h.knocks.find(({ hello }) => hello === 'ana');
  expect([knock.check, knock.check]).toEqual([ana.state.check, expect.stringMatching(/^\d{4}$/)]);
  h.admit(knock.id);
  h.turnAway(h.knocks[0].id);
  await Promise.all([h.post(1), h.post({ two: 2 }), ana.post('a'), ana.post('b')]);
  await soon(() => [ana.messages, h.messages]).toEqual([
    [1, { two: 2 }],
    ['a', 'b'],
  ]);
  h.signal('pointer');
  ana.signal('touch');
  await soon(() => [ana.signals, h.signals, other.state.standing]).toEqual([['pointer'], ['touch'], 'turnedAway']);
  expect([other.messages, other.signals, h.knocks, h.state.guestHere]).toEqual([[], [], [], true]);
  ana.leave();
  await soon(() => h.state.guestHere).toBe(false);
});

test('both sides carry on after a reload, and a replaced guest’s messages still arrive', async () => {
  const [first, identity] = [host(), newIdentity()];
  const ana = await letIn(first, 'ana', identity);
  await Promise.all([first.post('plan'), ana.post('seen')]);
  await soon(() => first.messages).toEqual(['seen']);
  first.leave();
  await ana.post('missed');
  ana.leave();

  const h = host(first.hosting);
  await h.post('again');
  const back = guest(h.link, 'ana', identity);
  await soon(() => back.messages).toEqual(['plan', 'again']);
  expect([h.admitted, back.state.standing]).toEqual([first.admitted, 'in']);

  const ben = await letIn(h, 'ben');
  await back.post('late');
  await Promise.all([ben.post('new'), h.post('for ben')]);
  await soon(() => [h.messages, ben.messages]).toEqual([['seen', 'missed', 'late', 'new'], ['for ben']]);
  const [anaId, benId] = h.admitted;
  expect(h.from).toEqual([
    ...Array(2).fill({ guest: anaId, earlier: true }),
    { guest: anaId, earlier: false },
    { guest: benId, earlier: false },
  ]);
  await soon(() => back.state.standing).toBe('turnedAway');
  expect(back.messages).toEqual(['plan', 'again']);
});

test('junk, copied entries and a message that is too large hold up nothing, and the last word arrives', async () => {
  const h = host();
  const ana = await letIn(h);
  await Promise.all([h.post('down'), ana.post('up')]);
  const [line, { channel }] = [connect({}, { token: newToken(), page: hub.url }), hostKeys(h.hosting)];
  onTestFinished(line.close);
  const { entries } = await line.ask({ kind: 'read', channel, after: null });
  const junk = ['a', 'A'.repeat(120), randomBytes(90).toString('base64url')];
  for (const body of [...junk, ...entries.map((entry) => entry.body).reverse()]) {
    expect(await line.ask({ kind: 'post', channel, id: newToken(), body })).toMatchObject({ ok: true });
  }
  await expect(h.post(randomBytes(700_000).toString('base64'))).rejects.toMatchObject({ reason: 'tooLarge' });

  void ana.post('last item');
  void h.post('goodbye');
  const closing = h.close();
  h.leave();
  await closing;
  await soon(() => ana.state.standing).toBe('closed');
  expect([ana.messages, h.messages]).toEqual([
    ['down', 'goodbye'],
    ['up', 'last item'],
  ]);
  await expect(ana.post('after')).rejects.toMatchObject({ reason: 'closed' });
  const [late, cut] = [guest(h.link), guest(h.link.slice(0, -4))];
  await soon(() => [late.state?.standing, cut.state?.standing]).toEqual(['closed', 'badLink']);
});

test('a hub that comes back empty is refilled, and each message arrives once', async () => {
  const h = host();
  const ana = await letIn(h);
  await Promise.all([h.post(1), ana.post(1)]);
  await hub.stop('SIGKILL');
  const waiting = [h.post(2), ana.post(2), ana.post(3)];
  hub = await startOn(await newDatabase('sqlite'), hub.port);
  await Promise.all(waiting);
  await soon(() => [ana.messages, h.messages]).toEqual([
    [1, 2],
    [1, 2, 3],
  ]);
  h.leave();
  const reloaded = host(h.hosting);
  await soon(() => [reloaded.messages, reloaded.state?.guestHere]).toEqual([[1, 2, 3], true]);
});
