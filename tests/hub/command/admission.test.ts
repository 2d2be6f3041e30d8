import { expect, test } from 'vitest';
import { Admission } from '../../../src/hub/command/admission';

const HUBS = {
  usual: new Admission({ host: '127.0.0.1', publicUrl: undefined }, 'Den.lan'),
  shared: new Admission({ host: '0.0.0.0', publicUrl: undefined }, 'Den.lan'),
  named: new Admission({ host: 'yard.school.example', publicUrl: undefined }, 'Den.lan'),
  proxied: new Admission({ host: '127.0.0.1', publicUrl: new URL('https://games.example/yard/') }, 'Den.lan'),
};

const request = (headers, remoteAddress = '127.0.0.1') => ({ headers, socket: { remoteAddress } });

test.each([
  ['usual', ['127.0.0.1:4718', 'LocalHost', 'a.localhost', '[::1]:4718', '192.168.1.5'], ['den', 'games.example']],
  ['usual', [], ['', 'localhost.example', '127.0.0.1.example', 'a.example@localhost', 'localhost/a', '[']],
  ['shared', ['den:4718', 'DEN.lan', 'den.local.:4718'], ['den.example', 'other.local']],
  ['named', ['yard.school.example:4718'], ['school.example']],
  ['proxied', ['games.example', 'games.example:443', '127.0.0.1:4718'], ['a.games.example', 'den']],
])('a %s hub answers to %j, and not to %j', (hub, known, unknown) => {
  expect([...known, ...unknown].filter((host) => HUBS[hub].knowsHost(request({ host })))).toEqual(known);
});

test.each([
  ['usual', 'localhost:4718', 'http://localhost:4718', true],
  ['usual', 'localhost:4718', undefined, true],
  ['usual', 'localhost:4718', 'http://localhost:3000', false],
  ['usual', 'localhost:4718', 'null', false],
  ['usual', 'other.example', 'http://other.example', false],
  ['proxied', 'games.example', 'https://games.example', true],
  ['proxied', '127.0.0.1:4718', 'https://games.example', true],
  ['proxied', '127.0.0.1:4718', 'http://127.0.0.1:4718', true],
  ['proxied', 'games.example', 'http://games.example', false],
  ['proxied', 'games.example', 'https://other.example', false],
])('a %s hub at %s, to a socket from %s: %s', (hub, host, origin, welcome) => {
  expect(HUBS[hub].welcomesSocket(request({ host, origin }))).toBe(welcome);
});

test.each([
  ['shared', '192.0.2.1', '::ffff:192.168.1.5', '192.168.1.5'],
  ['shared', undefined, 'fe80::1%eth0', 'fe80:0:0:0::/64'],
  ['proxied', '192.0.2.1, 192.0.2.2', '127.0.0.1', '192.0.2.2'],
  ['proxied', '192.0.2.1:50123', '127.0.0.1', '192.0.2.1'],
  ['proxied', '192.0.2.1, unknown', '127.0.0.1', '127.0.0.1'],
  ['proxied', '2001:db8::7:1:2:3:4', '127.0.0.1', '2001:db8:0:7::/64'],
  ['proxied', '[2001:0DB8:0:7::9]:443', '127.0.0.1', '2001:db8:0:7::/64'],
])('a %s hub counts X-Forwarded-For %s from %s under %s', (hub, forwarded, from, address) => {
  expect(HUBS[hub].addressOf(request({ 'x-forwarded-for': forwarded }, from))).toBe(address);
});

test.each([
  ['usual', '127.0.0.1', {}, true],
  ['usual', '::1', {}, true],
  ['shared', '::ffff:127.0.0.1', {}, true],
  ['shared', '192.168.1.2', {}, true],
  ['shared', '192.168.1.5', { host: 'localhost' }, false],
  ['shared', undefined, {}, false],
  ['proxied', '127.0.0.1', {}, false],
  ...['forwarded', 'x-forwarded-for', 'x-forwarded-proto', 'via', 'x-real-ip'].map((name) => [
    'usual',
    '127.0.0.1',
    { [name]: '' },
    false,
  ]),
])('a %s hub at 192.168.1.2 holds %s with %j to be its own machine: %s', (hub, remoteAddress, headers, own) => {
  expect(HUBS[hub].isFromOwnMachine({ headers, socket: { remoteAddress, localAddress: '192.168.1.2' } })).toBe(own);
});
