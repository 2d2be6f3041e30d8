import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openEntry, sealEntry } from '../../../src/remote/sync/entries';
import { identityIn, newcomer } from '../../../src/remote/sync/membership';
import { currentKeyId, takeRing, mergeRings, withCurrentKey, withMember, without } from '../../../src/remote/sync/ring';
import { openRing, sealRing } from '../../../src/remote/sync/sealedRing';
import { stampAll } from '../../../src/storage/change';
import { identityOfCode } from '../../../src/storage/lock/rescue';
import { fixture } from '../../fixtures/fixture';

const devices = ['Tablet', 'Laptop', 'Phone', 'Spare'].map(newcomer);
const [tablet, laptop, phone, spare] = devices.map(identityIn);
const EMPTY = { root: '07'.repeat(32), members: {}, removed: {}, keys: {} };
const RING = withCurrentKey(devices.slice(0, 3).reduce((ring, { card }) => withMember(ring, card), EMPTY));
const CLIENT = stampAll('client', { id: 'ana', updatedAt: 1, name: 'Ana', picture: 'hen-1' }, '000000001a');

const anyRing = fc
  .array(fc.record({ at: fc.nat(3), name: fc.option(fc.string({ maxLength: 3 })) }), { maxLength: 4 })
  .map((changes) =>
    changes.reduce((ring, { at, name }) => {
      const { card } = devices[at];
      return withCurrentKey(name === null ? without(ring, [card.id]) : withMember(ring, { ...card, name }));
    }, RING),
  );

test('rings merge in any order, and nobody who was removed comes back or has the current key', () => {
  fc.assert(
    fc.property(anyRing, anyRing, anyRing, (a, b, c) => {
      const all = mergeRings(mergeRings(a, b), c);
      expect(mergeRings(c, mergeRings(b, a))).toEqual(all);
      expect(mergeRings(all, a)).toEqual(all);
      const current = currentKeyId(withCurrentKey(all))!;
      for (const ring of [a, b, c]) {
        for (const id of Object.keys(ring.removed)) expect(all.members[id]).toBeUndefined();
        if (Object.keys(all.removed).some((id) => !ring.removed[id])) expect(ring.keys[current]).toBeUndefined();
      }
    }),
  );
});

test('a member cannot make the key for after its own removal in advance', () => {
  const planted = { ...RING, keys: withCurrentKey(without(RING, [phone.id])).keys };
  expect(currentKeyId(without(planted, [phone.id]))).toBeUndefined();
});

test('a ring opens only for its members, in its own caseload', () => {
  const sealed = sealRing('one', RING, tablet);
  expect(openRing('one', sealed, laptop)).toEqual({ ring: RING, writer: tablet.id });
  expect([openRing('one', sealed, spare), openRing('other', sealed, laptop)]).toEqual(['damaged', 'damaged']);
  expect(openRing('one', { ...sealed, body: btoa('{"version":2}') }, laptop)).toBe('newer');
});

test('a ring is merged from a member, or from a newcomer with the key, but not through a removed device', () => {
  const own = withCurrentKey(without(RING, [phone.id]));
  const withSpare = (ring) => withMember(ring, devices[3].card);
  const take = (theirs, writer) => takeRing(own, currentKeyId(own)!, theirs, writer.id);
  expect(take(withSpare(RING), laptop).members).toHaveProperty(spare.id);
  expect(take(withSpare(own), spare).members).toHaveProperty(spare.id);
  expect([take(withSpare(RING), phone), take(withSpare(RING), spare)]).toEqual([own, own]);
  // Removals count from anyone, but not the key that came with them.
  const taken = take(withCurrentKey(without(withSpare(RING), [laptop.id])), spare);
  expect([Object.keys(taken.members), currentKeyId(taken)]).toEqual([[tablet.id], undefined]);
});

test('a device that leaves cannot leave a key behind that it knows', () => {
  const leaving = withCurrentKey(without(RING, [phone.id]));
  expect(currentKeyId(openRing('one', sealRing('one', leaving, phone), tablet).ring)).toBeUndefined();
});

test('an entry opens only in its own caseload and slot', () => {
  const keys = { caseload: 'one', ring: RING };
  const entry = sealEntry(keys, CLIENT);
  expect(openEntry(keys, entry)).toEqual({ record: CLIENT });
  expect(openEntry({ ...keys, caseload: 'other' }, entry)).toEqual({ fault: 'damaged' });
  expect(openEntry(keys, { ...entry, slot: entry.id })).toEqual({ fault: 'damaged' });
});

test('a ring and an entry of the first version open with the recovery code', () => {
  const { code, caseload, ring: sealed, entry } = JSON.parse(fixture('synced-caseload-v1.json'));
  const identity = identityOfCode(code)!;
  expect(sealed.members).toContain(identity.hash);
  const { ring } = openRing(caseload, sealed, identity);
  expect(openEntry({ caseload, ring }, entry)).toEqual({ record: CLIENT });
  expect(sealEntry({ caseload, ring }, CLIENT).slot).toBe(entry.slot);
});
