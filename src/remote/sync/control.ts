import { equalBytes } from '@noble/ciphers/utils.js';
import { base64 } from '@scure/base';
import * as v from 'valibot';
import { rescueOf } from '../../storage/lock/rescue';
import { takeCode } from '../../storage/lock/secrets';
import { unwrapKey } from '../../storage/lock/wrapsInWorker';
import { LONGEST_NAME } from '../../storage/records/fields';
import { askHub, findByCode, hasRoom, turnedBy, type Arrival, type Turned, type Welcome } from './arriving';
import { Exchange, Halt } from './Exchange';
import { openFollower, type Follower } from './following';
import { changeRing, newcomer } from './membership';
import { DeviceCardSchema, withMember, without } from './ring';

// What the therapist can do about the open caseload's sync. Each gives why it did not work, or else `undefined`.

/** Works beside the running sync, as another tab would. If another device gets in first, it is done again. */
async function onHub(work: (exchange: Exchange) => Promise<unknown>): Promise<Turned | undefined> {
  const { ledger, syncer } = openFollower();
  const membership = await ledger.membership();
  if (!membership || syncer?.isLineDown) return 'offline';
  async function attempt(exchange: Exchange): Promise<Turned | undefined> {
    try {
      return void (await work(exchange));
    } catch (error) {
      if (!(error instanceof Halt)) throw error;
      return error.why === 'stale' ? attempt(exchange) : turnedBy(error.why);
    }
  }
  return askHub((hub) => attempt(new Exchange(ledger, membership, hub)));
}

async function catchUp(exchange: Exchange): Promise<void> {
  while (!(await exchange.pull()));
}

async function joinAs(follower: Follower, arrival: Arrival): Promise<Turned | undefined> {
  if (!equalBytes(arrival.key, follower.caseload.key)) return 'noCaseload';
  const membership = await arrival.join();
  if (typeof membership === 'string') return membership;
  // The lock's own code may be older than the caseload's, and would pass for a new one.
  await takeCode(follower.caseload, arrival.recovery, arrival.rescue);
  await follower.ledger.begin(membership);
  return undefined;
}

/** Makes the open caseload a member. Its lock must have been made with the arrival's key. What it holds is merged with the hub's. */
export function settle(arrival: Arrival): Promise<Turned | undefined> {
  const follower = openFollower();
  return follower.inTurn(() => joinAs(follower, arrival)).finally(() => follower.look());
}

/** Gives the lock the card of its own recovery code, and gives whether the code was its own. */
async function learnCode(follower: Follower, code: string): Promise<boolean> {
  const { lock } = await follower.lock();
  const opened = await unwrapKey(lock, code).catch(() => undefined);
  if (opened?.by === 'recovery') await takeCode(follower.caseload, lock.recovery, rescueOf(code));
  return opened?.by === 'recovery';
}

/**
 * Turns sync on. With the recovery code, a device joins the hub's copy of its caseload if there is one, and `noCaseload`
 * means that the code is another caseload's. This also mends the troubles `needsInvitation` and `stranger`.
 */
export function startSync({ invitation, code }: { invitation?: string; code?: string } = {}): Promise<
  Turned | undefined
> {
  const follower = openFollower();
  async function start(): Promise<Turned | undefined> {
    const own = await follower.ledger.membership();
    if (code !== undefined) {
      const device = newcomer(follower.deviceName());
      const self = follower.syncer?.exchange.identity.id ?? '';
      const again = own && { secret: own.secret, card: own.ring.members[self] ?? device.card };
      const arrival = await findByCode(code, again ?? device, { own: own?.ring });
      if (typeof arrival !== 'string') return joinAs(follower, arrival);
      if (arrival !== 'noCaseload' || !(await learnCode(follower, code))) return arrival;
    }
    return own ? onHub((exchange) => exchange.start(invitation)) : follower.found(invitation);
  }
  return follower.inTurn(start).finally(() => follower.look().then(() => void follower.syncer?.sync()));
}

/** Adds the device whose card came through a channel. The welcome is given once the hub will let that device in. */
export async function welcome(card: unknown): Promise<Welcome | Turned> {
  const follower = openFollower();
  const [before, { lock }] = [await follower.ledger.membership(), await follower.lock()];
  if (!v.is(DeviceCardSchema, card) || !before) return 'update';
  if (!hasRoom(before.ring)) return 'tooManyDevices';
  const turned = await onHub(async (exchange) => {
    await catchUp(exchange);
    await exchange.addToRing((ring) => withMember(ring, v.parse(DeviceCardSchema, card)));
  });
  const after = await follower.ledger.membership();
  if (turned || !after) return turned ?? 'offline';
  return { caseload: after.caseload, ring: after.ring, passphrase: base64.encode(lock.passphrase) };
}

/** It holds on this device at once. `devicesWaiting` says whether the hub has yet to hear of it. */
export async function removeDevice(id: string): Promise<void> {
  const { ledger, syncer } = openFollower();
  if (id !== syncer?.exchange.identity.id) await changeRing(ledger, (ring) => without(ring, [id]));
}

export async function renameDevice(id: string, name: string): Promise<void> {
  await changeRing(openFollower().ledger, (ring) => {
    const member = ring.members[id];
    return member ? withMember(ring, { ...member, name: name.slice(0, LONGEST_NAME) }) : ring;
  });
}

/**
 * Sends what is waiting, and takes this device off the list. The hub's copy and this device's records stay.
 * With `anyway` it stops even if the hub cannot be told, and the others go on listing it.
 */
export async function stopSync({ anyway = false } = {}): Promise<Turned | undefined> {
  const follower = openFollower();
  const turned = await onHub(async (exchange) => {
    await catchUp(exchange);
    while (await exchange.push());
    // The next device to sync makes the new key, which this one must not know.
    await exchange.writeRing(without((await exchange.membership()).ring, [exchange.identity.id]));
  });
  if (!turned || anyway) await follower.end();
  return anyway ? undefined : turned;
}

/** Every device stops syncing, and keeps the records that it has. */
export async function eraseFromHub(): Promise<Turned | undefined> {
  const follower = openFollower();
  const turned = await onHub((exchange) => exchange.erase());
  if (!turned) await follower.end();
  return turned;
}
