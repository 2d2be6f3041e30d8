import { expect, test } from 'vitest';
import { linkSecretOf, newHosting } from '../../../src/remote/channel/secrets';
import type { Syncing } from '../../../src/remote/sync/status';
import { isTherapistAddress } from '../../../src/therapy/lock/screenLock';
import { earlierSelves, timeAgo } from '../../../src/therapy/sync/devices';
import { deviceLink, readDeviceLink, readInvitation } from '../../../src/therapy/sync/links';
import { markOf } from '../../../src/therapy/workspace/markOfSync';
import { browserName, systemName } from '../../../src/ui/install/device';

const TOKEN = '0123456789abcdef0123456789abcdef';

test.each([
  TOKEN,
  ` “${TOKEN.toUpperCase().replace(/.{4}/g, '$& ')}” `,
  TOKEN.replace(/.{8}/g, '$&-'),
  `https://yard.example/#/therapist/sync?invitation=${TOKEN.slice(0, 9)}\r\n${TOKEN.slice(9)}.`,
  `Here it is: HTTP://HUB/#/THERAPIST/SYNC?lang=es&INVITATION=${TOKEN} and good luck`,
])('an invitation is read from %j', (typed) => expect(readInvitation(typed)).toBe(TOKEN));

test.each(['', TOKEN.slice(1), `${TOKEN}0`, TOKEN.replace('a', 'x')])('%j is no invitation', (typed) =>
  expect(readInvitation(typed)).toBeUndefined(),
);

test('a link that adds a device survives being wrapped, and one that is cut short is refused', () => {
  const secret = linkSecretOf(newHosting());
  const link = deviceLink('https://yard.example/app/', secret);
  expect(readDeviceLink(`Open ${link.replace(/.{20}/g, '$&\n')} today`)).toBe(secret);
  expect(readDeviceLink(link.slice(0, -1))).toBeUndefined();
});

test('the mark says “synced” only when nothing waits and nothing is wrong', () => {
  const on: Syncing = { at: 'on', waiting: 0, receiving: false, devicesWaiting: false, devices: [] };
  expect(markOf(on)).toEqual({ says: 'synced' });
  expect(markOf({ ...on, devicesWaiting: true })).toEqual({ says: 'syncing' });
  expect(markOf({ ...on, receiving: true, waiting: 9 })).toEqual({ says: 'syncing' });
  expect(markOf({ ...on, trouble: 'offline' })).toEqual({ says: 'offline' });
  expect(markOf({ ...on, trouble: 'offline', waiting: 3 })).toEqual({ says: 'waiting', count: 3 });
  expect(markOf({ ...on, trouble: 'full', waiting: 3 })).toEqual({ says: 'trouble', needsHer: true });
  expect(markOf({ at: 'off', needsCode: true })).toEqual({ says: 'off' });
  expect(markOf({ at: 'off', needsCode: true }, true)).toEqual({ says: 'needsCode', needsHer: true });
  expect(markOf({ at: 'none' })).toBeUndefined();
});

test('only a namesake that has not synced since this device joined passes for its old entry', () => {
  const device = (id: string, name: string, syncedAt?: number) => ({ id, name, syncedAt, addedAt: 1, isThis: false });
  const self = { ...device('self', 'Tablet', 9), addedAt: 5, isThis: true };
  const others = [device('old', 'Tablet', 4), device('twin', 'Tablet', 6), device('idle', 'Laptop', 4)];
  expect(earlierSelves([...others, device('unknown', 'Tablet'), self]).map(({ id }) => id)).toEqual(['old']);
});

test('a time is told in its largest unit, and a clock that is ahead tells none', () => {
  const times = [-90_000, 59_000, 60_000, 7_300_000, 3 * 86_400_000];
  expect(times.map((ms) => timeAgo(ms, 'en'))).toEqual([
    undefined,
    undefined,
    '1 minute ago',
    '2 hours ago',
    '3 days ago',
  ]);
});

test.each([
  ['Macintosh; Intel Mac OS X) AppleWebKit/605 Version/17 Safari/605', 5, 'Safari', 'iPad'],
  ['Windows NT 10.0) AppleWebKit/537 Chrome/130 Safari/537 Edg/130', 0, 'Edge', 'Windows'],
  ['Linux; Android 14) AppleWebKit/537 Chrome/130 Safari/537', 5, 'Chrome', 'Android'],
])('%s is named', (userAgent, maxTouchPoints, ...names) =>
  expect([browserName({ userAgent }), systemName({ userAgent, maxTouchPoints })]).toEqual(names),
);

test('a printout keeps the screens unlocked only if it leads back to them', () => {
  expect(isTherapistAddress(`#/print/i-spy?level=2&back=${encodeURIComponent('/therapist/skills/x')}`)).toBe(true);
  for (const query of ['', '?back=', '?back=%2Fplay', '?back=/therapists', '?back=x&back=/therapist/'])
    expect(isTherapistAddress(`#/print/i-spy${query}`), query).toBe(false);
});
