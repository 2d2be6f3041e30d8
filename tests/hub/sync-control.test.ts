import '../storage/fakeStorage';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { arrivalOf, findByCode } from '../../src/remote/sync/arriving';
import { eraseFromHub, settle, startSync, stopSync, welcome } from '../../src/remote/sync/control';
import { followCaseload, openFollower } from '../../src/remote/sync/following';
import { newcomer } from '../../src/remote/sync/membership';
import { syncStatus } from '../../src/remote/sync/status';
import { allLocks, removeLock } from '../../src/storage/lock/locks';
import { eraseRecords, makeLock } from '../../src/storage/lock/opening';
import { newRecoveryCode } from '../../src/storage/lock/recoveryCode';
import { rescueOf } from '../../src/storage/lock/rescue';
import { newKey } from '../../src/storage/lock/seal';
import { changeSecret } from '../../src/storage/lock/secrets';
import { changeLock } from '../../src/storage/lock/state';
import { unwrapKey, wrapKey } from '../../src/storage/lock/wraps';
import { openCaseload } from '../../src/storage/place';
import { clients } from '../../src/storage/shelves';
import { newDatabase } from './support/databases';
import { Site } from './support/Site';

vi.mock('../../src/storage/lock/wrapsInWorker', () => import('../../src/storage/lock/wraps'));

const site = new Site(await newDatabase('sqlite'));
const passphrase = Uint8Array.of(1);
const SYNCED = { at: 'on', waiting: 0, receiving: false, devicesWaiting: false, trouble: undefined };
const names = async () => (await clients.all()).map(({ name }) => name).sort();

beforeAll(async () => {
  await site.start();
  const { fetch } = globalThis;
  vi.stubGlobal('location', new URL(site.urlFor(0)));
  vi.stubGlobal('fetch', (address: string) => fetch(new URL(address, site.urlFor(0))));
  followCaseload(() => 'Tablet');
});
afterAll(() => site.close());
beforeEach(() => changeLock(async () => void (await Promise.all((await allLocks()).map(({ id }) => removeLock(id))))));

async function newLock({ key = newKey(), code = newRecoveryCode('en'), knowsCode = true } = {}) {
  const recovery = await wrapKey(key, 'recovery', code);
  await makeLock({ key, passphrase, recovery }, { rescue: knowsCode ? rescueOf(code) : undefined });
  return { key, code };
}

async function addClient(name: string) {
  await clients.save({ name, picture: 'hen-1' });
  await expect.poll(() => syncStatus().at).toBe('on');
  expect(await openFollower().syncer!.sync()).toBe(true);
}

test('on the hub’s own machine it starts by itself, and only the latest recovery code brings it all back', async () => {
  const { key, code: oldCode } = await newLock();
  await addClient('Ana');
  const code = newRecoveryCode('es');
  await changeSecret(openCaseload()!, 'recovery', code);
  await expect.poll(() => findByCode(oldCode, newcomer(''))).toBe('noCaseload');
  await addClient('Ben');
  await eraseRecords();

  // A lock from before the new code starts no second copy.
  await newLock({ key, code: oldCode });
  await expect.poll(syncStatus).toEqual({ at: 'off', needsCode: true });
  await eraseRecords();

  expect(await findByCode('not a code', newcomer(''))).toBe('notACode');
  const arrival = await findByCode(code.toUpperCase(), newcomer('Again'));
  expect((await unwrapKey({ passphrase, recovery: arrival.recovery }, code)).key).toEqual(key);
  await makeLock({ ...arrival, passphrase }, { rescue: arrival.rescue });
  expect(await settle(arrival)).toBeUndefined();
  await expect.poll(names).toEqual(['Ana', 'Ben']);
  await expect.poll(syncStatus).toMatchObject({ ...SYNCED, devices: [{ name: 'Tablet' }, { isThis: true }] });
});

test('a lock from a backup joins the hub’s copy by its code, and takes no other code', async () => {
  const first = await newLock();
  await addClient('Ana');
  await eraseRecords();
  const other = await newLock();
  await addClient('Somebody else’s');
  await eraseRecords();

  await newLock({ ...first, knowsCode: false });
  await clients.save({ name: 'Ben', picture: 'hen-1' });
  await expect.poll(syncStatus).toEqual({ at: 'off', needsCode: true });
  expect(await startSync()).toBe('needsCode');
  expect(await startSync({ code: other.code })).toBe('noCaseload');
  expect(await startSync({ code: first.code })).toBeUndefined();
  await expect.poll(names).toEqual(['Ana', 'Ben']);
});

test('a device that is welcomed gets the caseload, and one that stopped does not start again by itself', async () => {
  const { code } = await newLock();
  await addClient('Ana');
  const laptop = newcomer('Laptop');
  const message = JSON.parse(JSON.stringify(await welcome(laptop.card)));
  expect(arrivalOf(message, newcomer('Another'))).toBeUndefined();
  await clients.save({ name: 'Saved just before stopping', picture: 'hen-1' });
  expect(await stopSync()).toBeUndefined();
  expect(syncStatus()).toEqual({ at: 'off', needsCode: false });
  expect(await startSync()).toBe('needsCode');
  await eraseRecords();

  const arrival = arrivalOf(message, laptop)!;
  await makeLock(arrival, { rescue: arrival.rescue });
  await settle(arrival);
  await expect.poll(names).toEqual(['Ana', 'Saved just before stopping']);
  await expect.poll(syncStatus).toMatchObject({ ...SYNCED, devices: [{ name: 'Laptop', isThis: true }] });

  expect(await eraseFromHub()).toBeUndefined();
  expect([await findByCode(code, newcomer('')), await names()]).toEqual([
    'noCaseload',
    ['Ana', 'Saved just before stopping'],
  ]);
  expect(await startSync()).toBeUndefined();
  await expect.poll(syncStatus).toMatchObject(SYNCED);
});
