import { expect, test } from 'vitest';
import { readOptions } from '../../../src/hub/command/options';
import { reachOf } from '../../../src/hub/command/reach';

const at = (address: string, internal = false) => [{ address, internal, family: 'IPv4' }];
const ALONE = { lo: at('127.0.0.1', true), en1: at('169.254.3.4') };
const AT_HOME = { ...ALONE, docker0: at('172.17.0.1'), utun3: at('10.8.0.2'), wlan0: at('192.168.1.5') };
const BY_WIFI = { reachable: true, address: 'http://192.168.1.5:4718/' };

test.each([
  ['--open', '127.0.0.1', AT_HOME, { reachable: false }],
  ['--host ::1', '::1', AT_HOME, { reachable: false }],
  ['--share', '127.0.0.1', AT_HOME, BY_WIFI],
  ['--share', 'den.local', AT_HOME, BY_WIFI],
  ['--share', '127.0.0.1', ALONE, { reachable: false }],
  ['--host 0.0.0.0', 'localhost', AT_HOME, BY_WIFI],
  ['--host 0.0.0.0', '0.0.0.0', AT_HOME, BY_WIFI],
  ['--host 0.0.0.0', 'den.local', AT_HOME, { reachable: true }],
  ['--host 10.8.0.2', '10.8.0.2', AT_HOME, { reachable: true }],
  ['--public-url https://a.example/b', '127.0.0.1', ALONE, { reachable: true, address: 'https://a.example/b/' }],
])('%s, to a page at %s (%#)', (line, pageHost, networks, reach) => {
  const options = readOptions(line.split(' '));
  expect(reachOf(options, options.host, pageHost, networks)).toEqual(reach);
});
