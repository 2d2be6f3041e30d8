import 'fake-indexeddb/auto';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, inject, onTestFinished, test, vi } from 'vitest';
import { newToken } from '../../scripts/hub/Device';
import type { Where } from '../../src/hub/database/open';
import { openEntry } from '../../src/remote/sync/entries';
import { changeRing, identityIn } from '../../src/remote/sync/membership';
import { without } from '../../src/remote/sync/ring';
import { openRing } from '../../src/remote/sync/sealedRing';
import { seededRandom, type Random } from '../../src/tiles/random';
import { A_GOAL, A_STEP, anItem } from '../storage/examples';
import { FULL } from '../sweep';
import { askPostgres, ENGINES, newDatabase } from './support/databases';
import { Site } from './support/Site';
import { inDatabase } from './support/stored';
import { settle, Tablet } from './support/Tablet';

const DAY_MS = 86_400_000;
const startedAt = '2026-03-03T10:00:00.000-08:00';

async function copyOf(where: Where): Promise<Where> {
  if ('folder' in where) {
    const copy = await newDatabase('sqlite');
    cpSync(where.folder, (copy as { folder: string }).folder, { recursive: true });
    return copy;
  }
  const name = `hub_${newToken()}`;
  await askPostgres(inject('postgres'), `create database ${name} template ${new URL(where.url).pathname.slice(1)}`);
  return { url: new URL(name, where.url).href };
}

async function whileStopped<Result>(site: Site, work: () => Promise<Result>) {
  await site.stop();
  return work().finally(() => site.start());
}

const putBack = (site: Site, where: Where) => whileStopped(site, async () => Object.assign(site, { where }));

/** Every row of every table. */
const dump = (where: Where) =>
  inDatabase(where, async (database) => {
    const tables = await database.introspection.getTables();
    const rows = tables.map(async ({ name }) => (await sql`select * from ${sql.table(name)}`.execute(database)).rows);
    return JSON.stringify(await Promise.all(rows));
  });

const filesOf = (where: Where) =>
  'folder' in where
    ? readdirSync(where.folder)
        .map((file) => readFileSync(join(where.folder, file), 'latin1'))
        .join()
    : '';

/** All that the hub holds of a caseload, as one of its members is given it. */
async function onHub(site: Site, member: Tablet) {
  const membership = await member.membership();
  const asked = { caseload: membership.caseload, token: identityIn(membership).token, after: null, ring: null };
  const page = await site.device().ask({ kind: 'pull', ...asked });
  if (!page.ok || page.more) throw new Error('The caseload does not fit in a page.');
  return page;
}

async function addSession({ app }: Tablet, clientId: string, note = '', id?: string) {
  const session = app.stampSession({ id, clientId, startedAt, steps: [A_STEP], note, items: [anItem()] });
  await app.mergeIn([[session]]);
  return session.id;
}

/** Makes one random change, and gives the id of a new client, if it made one. */
async function edit(tablet: Tablet, random: Random, text: string) {
  const { app } = tablet;
  const records = await tablet.records();
  const any = (kind: string) => {
    const found = records.filter((record) => record.kind === kind);
    return found.length > 0 ? found[random.int(0, 99) % found.length] : undefined;
  };
  const [client, session, goal] = [any('client'), any('session'), any('goal')];
  const choice = random.int(0, 19);
  if (!client || choice < 2) return tablet.add(text, { id: `client-${text}` });
  if (choice < 4) await app.clients.update(client.id, { name: text });
  else if (choice < 6) await app.clients.update(client.id, { notes: text });
  else if (choice < 8) await app.clients.update(client.id, ({ levels }) => ({ levels: { ...levels, [text]: 2 } }));
  else if (choice < 10) await app.goals.save({ ...A_GOAL, id: `goal-${text}`, clientId: client.id, wording: text });
  else if (choice < 11 && goal) await app.goals.remove(goal.id);
  else if (choice < 12) await app.deleteClient(client.id);
  else if (choice < 13) {
    // As when a client is deleted by mistake, and an older backup brings a part of them back.
    await app.deleteClient(client.id);
    await app.mergeIn([[client]], { bringBack: [client.id] });
  } else if (choice < 15 || !session) await addSession(tablet, client.id, '', `session-${text}`);
  else if (choice < 17) await app.updateSession(session.id, { note: text });
  else if (choice < 18) await app.correctItem(session.id, anItem().id, { counted: false, asked: text });
  else {
    const before = (await app.getSession(session.id))!;
    await app.saveSessions([{ before, after: before, items: [anItem({ id: text })] }]);
  }
  return undefined;
}

describe.each(ENGINES)('a synced caseload, on %s', (engine) => {
  async function newSite() {
    const site = await new Site(await newDatabase(engine)).start();
    onTestFinished(() => site.close());
    return site;
  }

  async function withDevices(...builds: object[]) {
    const site = await newSite();
    const tablets = [await Tablet.founding(site.urlFor(0), builds[0])];
    for (const build of builds.slice(1))
      tablets.push(await Tablet.recovering(site.urlFor(tablets.length), tablets[0].code, build));
    return { site, tablets };
  }

  test.each(Array.from({ length: FULL ? 25 : 1 }, (_, at) => 2 * at + ENGINES.indexOf(engine)))(
    'three devices with clocks a day apart, random edits and time offline end with the same records (seed %i)',
    async (seed) => {
      const { site, tablets } = await withDevices({ aheadMs: -DAY_MS }, {}, { aheadMs: DAY_MS });
      const random = seededRandom(seed);
      const made = [];
      for (let step = 0; step < 90; step++) {
        const [tablet, fate] = [random.pick(tablets), random.int(0, 9)];
        if (fate < 2) tablet.goOffline();
        else if (fate < 3) await tablet.sync();
        else if (fate < 5) await tablet.goOnline();
        made.push(await edit(tablet, seededRandom(1000 * seed + step), `edit ${step}`));
      }
      // What an edit finds depends on timing, so random deletions may leave little. Nothing deletes these.
      const lasting = [];
      for (const [at, tablet] of tablets.entries()) {
        const clientId = await tablet.add(`last ${at}`);
        lasting.push(clientId, await addSession(tablet, clientId));
      }
      await settle(...tablets);
      const fresh = await Tablet.recovering(site.urlFor(1), tablets[0].code);
      await fresh.sync();

      const records = await fresh.records();
      for (const tablet of tablets) expect(await tablet.records()).toEqual(records);
      // A client is still there, unless somebody deleted them.
      for (const id of made.filter(Boolean)) {
        const [client, deletion] = ['client', 'deletion'].map((kind) =>
          records.find((one) => one.id === id && one.kind === kind),
        );
        expect(Boolean(client)).toBe(!deletion?.deleted);
      }
      expect(records.filter(({ kind }) => kind !== 'deletion').map(({ id }) => id)).toEqual(
        expect.arrayContaining(lasting),
      );
      expect((await onHub(site, fresh)).entries).toHaveLength(records.length);
    },
  );

  test('an edit goes to the others by itself, and beats what it saw, whatever the clocks say', async () => {
    const [ahead, behind] = (await withDevices({ aheadMs: DAY_MS }, { aheadMs: -DAY_MS })).tablets;
    await settle(ahead, behind);
    const id = await ahead.add('Ana');
    await ahead.add('A sample', { sample: true });
    await expect.poll(behind.names).toEqual(['Ana']);
    await behind.app.clients.update(id, { name: 'Anabel' });
    await expect.poll(ahead.names).toEqual(['A sample', 'Anabel']);
    await expect
      .poll(() => ahead.status)
      .toMatchObject({ waiting: 0, trouble: undefined, devices: [{ isThis: true }, { isThis: false }] });
  });

  test('the hub has no name or note, and a deleted client’s entries leave it', async () => {
    const { site, tablets } = await withDevices({}, {});
    const [first, second] = tablets;
    const [gone] = [await first.add('Quetzalina Marker'), await first.add('Stays')];
    const session = await addSession(first, gone, 'A marker of a note');
    await first.app.goals.save({ ...A_GOAL, clientId: gone });
    await settle(first, second);
    const bodies = (await onHub(site, first)).entries.filter((entry) => entry.body);
    const held = (await dump(site.where)) + filesOf(site.where) + site.hubs.map((hub) => hub.output()).join();
    const decoded = bodies.map(({ body }) => Buffer.from(body, 'base64').toString('latin1')).join();
    const { ring, secret } = await first.membership();
    const secrets = [
      ring.root,
      secret,
      identityIn({ secret }).token,
      ...Object.values(ring.keys).map(({ key }) => key),
    ];
    for (const marker of ['Quetzalina', 'marker of a note', gone, session, 'i-spy', 'First', ...secrets])
      expect(held + decoded).not.toContain(marker);
    expect(held).toContain(bodies[0].body);

    // The other device works on the client meanwhile.
    second.goOffline();
    await addSession(second, gone);
    await first.app.deleteClient(gone);
    await settle(first, second);
    expect(await second.records()).toMatchObject([{ name: 'Stays' }, { kind: 'deletion', id: gone }]);
    const left = (await dump(site.where)) + filesOf(site.where);
    expect(bodies.map(({ body }) => left.includes(body.slice(20, 80))).filter(Boolean)).toHaveLength(1);
    expect((await onHub(site, first)).entries).toHaveLength(2);
  });

  test('a removed device cannot read what follows, even with all that the hub holds', async () => {
    const { site, tablets } = await withDevices({}, {}, {});
    const [first, away, lost] = tablets;
    await first.add('Before');
    await settle(...tablets);
    [away, lost].forEach((tablet) => tablet.goOffline());
    const stolen = await lost.membership();
    await away.add('Made while away');
    await changeRing(first.ledger, (ring) => without(ring, [identityIn(stolen).id]));
    await first.add('After');
    await settle(first, away);
    expect(await away.names()).toEqual(['After', 'Before', 'Made while away']);

    const { ring, entries } = await onHub(site, first);
    expect(openRing(stolen.caseload, ring!, identityIn(stolen))).toBe('damaged');
    expect(entries.map((entry) => openEntry(stolen, entry).record?.name)).toEqual(['Before', undefined, undefined]);
    expect(await (await lost.goOnline()).sync()).toBe(false);
    expect([await lost.ledger.left(), await lost.names()]).toEqual(['removed', ['Before']]);
    const recovered = await Tablet.recovering(site.urlFor(0), first.code);
    await recovered.sync();
    expect(await recovered.records()).toEqual(await first.records());
  });

  test('a hub that was emptied is refilled', async () => {
    const { site, tablets } = await withDevices({}, {});
    const [first, second] = tablets;
    await addSession(first, await first.add('Ana'));
    await settle(first, second);
    first.goOffline();
    await putBack(site, await newDatabase(engine));
    await second.sync();
    const recovered = await Tablet.recovering(site.urlFor(0), first.code);
    await settle(recovered, first, second);
    expect(await recovered.records()).toHaveLength(2);
    expect(await recovered.records()).toEqual(await first.records());
  });

  test('a hub that was put back is refilled, and what was deleted or removed since stays so', async () => {
    const { site, tablets } = await withDevices({}, {}, {});
    const [first, second, lost] = tablets;
    const deleted = await first.add('Deleted since');
    await settle(...tablets);
    tablets.forEach((tablet) => tablet.goOffline());
    const weekOld = await whileStopped(site, () => copyOf(site.where));

    const stolen = await lost.membership();
    await changeRing(first.ledger, (ring) => without(ring, [identityIn(stolen).id]));
    await first.app.deleteClient(deleted);
    await first.add('From the first');
    await first.sync();
    first.goOffline();
    const newer = await Tablet.recovering(site.urlFor(0), first.code);
    await newer.add('From a device that joined since');
    await newer.sync();
    newer.goOffline();
    await putBack(site, weekOld);

    // The log grows past where the first device left it, so its length alone would show nothing.
    for (const name of 'abcde') await second.add(name);
    await second.sync();
    await settle(newer, first, second);
    for (const tablet of [first, second, newer])
      expect(await tablet.names()).toEqual(['From a device that joined since', 'From the first', ...'abcde']);
    const { entries } = await onHub(site, first);
    expect(entries).toHaveLength(8);
    expect(entries.flatMap((entry) => openEntry(stolen, entry).record?.name ?? []).sort()).toEqual([...'abcde']);
    expect(await (await lost.goOnline()).sync()).toBe(false);
  });

  test('a page one version behind strips nothing, and has it all once it is updated', async () => {
    const { site, tablets } = await withDevices({ version: 1 }, {});
    const [newer, older] = tablets;
    const { app } = newer;
    const id = await newer.add('Ana');
    const session = await addSession(newer, id);
    await settle(newer, older);
    older.goOffline();

    // The later version has a new field, and a new choice, which the earlier one's schema refuses.
    const client = (await app.findRecord('client', id))!;
    await app.mergeIn([[{ ...client, shoeSize: 31, stamps: { ...client.stamps, '/shoeSize': client.stamps['*'] } }]]);
    await app.mergeIn([
      [
        app.stampEdit({
          before: (await app.getSession(session))!,
          after: { ...(await app.getSession(session))!, hand: 'foot' },
        }),
      ],
    ]);
    await newer.sync();
    await older.app.clients.update(id, { name: 'Anabel' });
    await older.app.updateSession(session, { note: 'From the older page' });
    await older.sync();
    expect(await older.app.findRecord('client', id)).toMatchObject({ name: 'Anabel', shoeSize: 31 });
    await expect.poll(() => older.status?.trouble).toBe('update');

    const learnNewChoice = () =>
      vi.doMock('../../src/storage/item', async (original) => {
        const real = await original<typeof import('../../src/storage/item')>();
        return { ...real, HANDS: [...real.HANDS, 'foot'] };
      });
    learnNewChoice();
    onTestFinished(() => vi.doUnmock('../../src/storage/item'));
    newer.goOffline();
    const fresh = await Tablet.recovering(site.urlFor(0), newer.code, { version: 1 });
    await fresh.sync();
    const whole = [
      { name: 'Anabel', shoeSize: 31 },
      { hand: 'foot', note: 'From the older page' },
    ];
    expect(await fresh.records()).toMatchObject(whole);
    await older.reload({ version: 1 });
    await older.sync();
    expect(await older.records()).toMatchObject(whole);
    await expect.poll(() => older.status?.trouble).toBeUndefined();
  });
});

async function onSqlite() {
  const site = await new Site(await newDatabase('sqlite')).start();
  onTestFinished(() => site.close());
  return { site, first: await Tablet.founding(site.urlFor(0)) };
}

async function remove(by: Tablet, other: Tablet) {
  const { id } = identityIn(await other.membership());
  await changeRing(by.ledger, (ring) => without(ring, [id]));
}

test('two removals that could not see each other both hold, though a newcomer made one', async () => {
  const { site, first } = await onSqlite();
  const join = () => Tablet.recovering(site.urlFor(0), first.code);
  const [lost, sold] = [await join(), await join()];
  await first.sync();
  first.goOffline();
  const newcomer = await join();
  await remove(newcomer, lost);
  await newcomer.add('Ana');
  await newcomer.sync();
  await remove(first, sold);
  await settle(first, newcomer);
  expect([await first.names(), first.status!.devices.length]).toEqual([['Ana'], 2]);
  for (const removed of [lost, sold]) expect(await (await removed.goOnline()).sync()).toBe(false);
});

test('devices that joined before and after the hub was put back take each other in', async () => {
  const { site, first } = await onSqlite();
  const weekOld = await whileStopped(site, () => copyOf(site.where));
  const before = await Tablet.recovering(site.urlFor(0), first.code);
  await putBack(site, weekOld);
  const after = await Tablet.recovering(site.urlFor(0), first.code);
  await settle(before, after);
  await expect.poll(() => [before, after].map(({ status }) => status!.devices.length)).toEqual([3, 3]);
});

test('a change waits from the moment that it is made until the hub has it', async () => {
  const { site, first } = await onSqlite();
  await first.sync();
  const saving = first.add('Ana');
  expect(first.status!.waiting).toBe(1);
  await expect.poll(() => first.status!.waiting, { interval: 1 }).toBe(0);
  first.goOffline();
  expect((await onHub(site, first)).entries).toHaveLength(1);
  await saving;
});

test('a device that has lost its place in the log starts over, and misses no edit', async () => {
  const { site, first } = await onSqlite();
  await first.sync();
  await first.app.withDatabase((db) => db.table('sync').delete('progress'));
  await first.add('Ana');
  await expect.poll(async () => (await onHub(site, first)).entries).toHaveLength(1);
});

test('a record that is too large for an entry holds up no other, and two tabs can sync at once', async () => {
  const { site, first } = await onSqlite();
  const tab = new first.app.Syncer(first.ledger, await first.membership(), { page: first.page, onStatus() {} });
  onTestFinished(() => tab.stop());
  await first.goOnline();
  await first.add('Huge', { id: 'a', notes: Array.from({ length: 42_000 }, newToken).join() });
  const others = Array.from({ length: 60 }, () => first.app.clients.stamp({ name: 'Small', picture: 'hen-1' }));
  await first.app.mergeIn([others]);
  await expect.poll(() => first.status).toMatchObject({ waiting: 1, trouble: 'tooLarge' });
  const second = await Tablet.recovering(site.urlFor(0), first.code);
  await second.sync();
  expect(await second.names()).toHaveLength(60);

  await first.app.clients.update('a', { notes: '' });
  await expect.poll(async () => (await second.names()).length).toBe(61);
  await expect.poll(() => first.status).toMatchObject({ waiting: 0, trouble: undefined });
});
