import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { disclose, enclose } from '../../src/remote/channel/envelope';
import { newChain } from '../../src/remote/channel/frames';
import { followLog } from '../../src/remote/channel/log';
import { guestKeys, hostKeys, linkSecretOf, newHosting, newIdentity } from '../../src/remote/channel/secrets';
import { followSignals } from '../../src/remote/channel/signals';

const hosting = newHosting();
const [host, guest] = [hostKeys(hosting), guestKeys(linkSecretOf(hosting), newIdentity())!];

afterEach(() => vi.useRealTimers());

test('a body opens only for its pair, in its direction and unchanged', () => {
  const body = enclose(guest.pair, 'guest/entry', { said: 'hello' })!;
  expect(disclose(host, 'guest/entry', body)?.content).toEqual({ said: 'hello' });
  const changed = `${body.slice(0, 60)}${body[60] === 'A' ? 'B' : 'A'}${body.slice(61)}`;
  expect([
    disclose(guest, 'host/entry', body),
    disclose(host, 'guest/signal', body),
    disclose(host, 'guest/entry', changed),
    disclose(guestKeys(linkSecretOf(hosting), newIdentity())!, 'guest/entry', body),
    disclose(hostKeys({ ...hosting, privateKey: newIdentity() }), 'guest/entry', body),
  ]).toEqual(Array(5).fill(undefined));
});

test('frames come through once and in order, and wait behind one that is missing', () => {
  const chain = newChain();
  const add = (id: string, after: string | null) => chain.add({ id, after, note: undefined }).map((frame) => frame.id);
  expect([add('c', 'b'), add('a', null), add('a', null), add('b', 'a'), add('c', 'b')]).toEqual([
    [],
    ['a'],
    [],
    ['b', 'c'],
    [],
  ]);
});

test('a full channel refuses one message, and the next does not wait for it', async () => {
  const [bodies, answers] = [[], [{ ok: true }, { ok: false, refusal: 'tooLong' }, { ok: true }]];
  async function ask(request) {
    if (request.kind === 'read') return { ok: true, lost: false, entries: [], mark: null, more: false };
    bodies.push(request.body);
    return answers.shift();
  }
  const log = followLog({ ask }, guest, { read() {} });
  onTestFinished(log.stop);
  const posts = await Promise.allSettled(
    [1, 2, 3].map((message) => log.post(guest.pair, { kind: 'message', message })),
  );
  expect(posts.map((post) => post.reason?.reason)).toEqual([undefined, 'full', undefined]);
  const [first, , third] = bodies.map((body) => disclose(host, 'guest/entry', body)!.content);
  expect(third.after).toBe(first.id);
});

test('a signal counts once and only for the visit that it was meant for, and silence means away', () => {
  vi.useFakeTimers();
  const [heard, sent] = [[], []];
  let [linked, ofHost] = [true, undefined];
  const toHost = ({ body }) => linked && [sent.push(body), ofHost.hear(body)];
  const ofGuest = followSignals({ ask: toHost }, guest, { awaited: () => guest.pair, presence() {} });
  const newHost = () =>
    followSignals({ ask: ({ body }) => linked && ofGuest.hear(body) }, host, {
      awaited() {},
      presence() {},
      signal: (_pair, signal) => heard.push(signal),
    });
  ofHost = newHost();
  ofGuest.ping(guest.pair);
  ofGuest.send(guest.pair, 'touch');
  const touch = sent.at(-1);
  ofHost.hear(touch);
  ofHost = newHost();
  ofHost.hear(touch);
  expect(heard).toEqual(['touch']);

  vi.advanceTimersByTime(60_000);
  expect(ofGuest.isHere(guest.pair)).toBe(true);
  linked = false;
  vi.advanceTimersByTime(12_000);
  expect(ofGuest.isHere(guest.pair)).toBe(false);
});
