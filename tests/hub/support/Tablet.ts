import { expect, onTestFinished, vi } from 'vitest';
import { newToken } from '../../../scripts/hub/Device';
import type { Membership } from '../../../src/remote/sync/membership';
import type { Syncing } from '../../../src/remote/sync/status';
import { newRecoveryCode } from '../../../src/storage/lock/recoveryCode';
import { rescueOf } from '../../../src/storage/lock/rescue';
import { newKey } from '../../../src/storage/lock/seal';

/** Its entries are its own keys, as in a browser. Each tablet's keys hold its own caseload's id. */
const local: Record<string, string> = Object.create({
  getItem: (key: string) => local[key] ?? null,
  setItem: (key: string, text: string) => Reflect.set(local, key, text),
  removeItem: (key: string) => Reflect.deleteProperty(local, key),
});
vi.stubGlobal('localStorage', local);

/** A copy of the app's code to itself, with its own clock, and perhaps from a later version. */
async function loadApp({ aheadMs = 0, version = 0 }) {
  vi.resetModules();
  vi.doMock('../../../src/storage/stamp', async (original) => {
    const real = await original<typeof import('../../../src/storage/stamp')>();
    return { ...real, stampAfter: (last, now, device) => real.stampAfter(last, now + aheadMs, device) };
  });
  vi.doMock('../../../src/storage/backup/format', async (original) => {
    const real = await original<typeof import('../../../src/storage/backup/format')>();
    return { ...real, BACKUP_VERSION: real.BACKUP_VERSION + version };
  });
  return {
    ...(await import('../../../src/remote/sync/arriving')),
    ...(await import('../../../src/remote/sync/membership')),
    ...(await import('../../../src/remote/sync/Syncer')),
    ...(await import('../../../src/storage/sync/Ledger')),
    ...(await import('../../../src/storage/database')),
    ...(await import('../../../src/storage/door')),
    ...(await import('../../../src/storage/place')),
    ...(await import('../../../src/storage/shelves')),
    ...(await import('../../../src/storage/sessions')),
    ...(await import('../../../src/storage/items')),
    ...(await import('../../../src/storage/deleting')),
  };
}

type App = Awaited<ReturnType<typeof loadApp>>;
type Build = Parameters<typeof loadApp>[0];

/** A therapist's device without a browser: the app's own storage and sync, on a database in memory. */
export class Tablet {
  app!: App;
  ledger!: InstanceType<App['Ledger']>;
  syncer: InstanceType<App['Syncer']> | undefined;
  status: Syncing | undefined;
  private readonly id = newToken();

  constructor(
    readonly page: string,
    readonly code: string,
  ) {
    onTestFinished(() => this.goOffline());
  }

  static async founding(page: string, build: Build = {}) {
    const tablet = new Tablet(page, newRecoveryCode('en'));
    const [app, key] = [await loadApp(build), newKey()];
    const parts = { key, recovery: Uint8Array.of(1), rescue: rescueOf(tablet.code)! };
    return tablet.begin(app, key, await app.found(parts, app.newcomer('First'), { page }));
  }

  static async recovering(page: string, code: string, build: Build = {}) {
    const app = await loadApp(build);
    const arrival = await app.findByCode(code, app.newcomer('Another'), { page });
    if (typeof arrival === 'string') throw new Error(arrival);
    return new Tablet(page, code).begin(app, arrival.key, await arrival.join());
  }

  async reload(build: Build) {
    this.goOffline();
    this.open(await loadApp(build), this.ledger.caseload.key);
  }

  membership = () => this.ledger.membership() as Promise<Membership>;

  async goOnline() {
    const options = { page: this.page, onStatus: (status) => (this.status = status) };
    this.syncer ??= new this.app.Syncer(this.ledger, await this.membership(), options);
    return this.syncer;
  }

  goOffline() {
    this.syncer?.stop();
    this.syncer = undefined;
  }

  async sync() {
    expect(await (await this.goOnline()).sync(), this.status?.trouble).toBe(true);
  }

  async records() {
    const records = [];
    for await (const page of this.app.pagesOf()) records.push(...page);
    return records.sort((a, b) => `${a.kind} ${a.id}`.localeCompare(`${b.kind} ${b.id}`));
  }

  names = async () => (await this.app.clients.all()).map(({ name }) => name).sort();

  add = async (name: string, more = {}) => (await this.app.clients.save({ name, picture: 'hen-1', ...more }))!.id;

  private open(app: App, key: Uint8Array) {
    this.app = app;
    this.ledger = new app.Ledger({ id: this.id, key });
    app.setPlace(this.ledger.caseload);
  }

  private async begin(app: App, key: Uint8Array, membership: Membership | string) {
    if (typeof membership === 'string') throw new Error(membership);
    this.open(app, key);
    await this.ledger.begin(membership);
    return this;
  }
}

/** Syncs each in turn until nothing moves. */
export async function settle(...tablets: Tablet[]) {
  for (let before, after = ''; before !== after;) {
    for (const tablet of tablets) await tablet.sync();
    const marks = await Promise.all(tablets.map(async ({ ledger }) => (await ledger.progress())?.mark));
    [before, after] = [after, JSON.stringify(marks)];
  }
}
