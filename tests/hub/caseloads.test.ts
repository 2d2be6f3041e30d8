import { describe, expect, test } from 'vitest';
import { newToken } from '../../scripts/hub/Device';
import { makeInvitation } from '../../src/hub/caseloads/invitations';
import { DAY_MS, LIMITS, RATES } from '../../src/hub/limits';
import { LONGEST_BODY, MOST_PUSHED, PAGE_LENGTH } from '../../src/remote/protocol';
import { hashOf } from '../../src/storage/lock/deriving';
import { ENGINES } from './support/databases';
import { hubForEachTest, later } from './support/inProcess';
import { caseloadOn, entryOf, Member, OK, refused, ringOf } from './support/sealed';
import { allStored } from './support/stored';

describe.each(ENGINES)('on %s', (engine) => {
  const hub = hubForEachTest(engine);
  const pair = () => caseloadOn(hub.visit(), hub.visit());
  const elsewhere = (caseload?, token?) => new Member(hub.visit({ ownMachine: false }), caseload, token);
  const locate = (token, address?) => hub.visit({ address }).ask({ kind: 'locate', token });

  test('another machine needs an invitation, which is good once and for a week', async () => {
    const [first, second, late] = await Promise.all([0, 1, 2].map(() => makeInvitation(hub.database)));
    expect(await allStored(hub.where)).not.toContain(first);
    const tablet = elsewhere();
    expect(await tablet.start()).toEqual(refused('needsInvitation'));
    expect(await tablet.start([], newToken())).toEqual(refused('badInvitation'));
    expect(await tablet.pull()).toEqual(refused('noCaseload'));
    expect(await tablet.start([], first)).toEqual(OK);
    expect(await elsewhere().start([], first)).toEqual(refused('badInvitation'));
    later(7 * DAY_MS - 1);
    expect(await elsewhere().start([], second)).toEqual(OK);
    later(1);
    expect(await elsewhere().start([], late)).toEqual(refused('badInvitation'));
  });

  test('a start that is refused spends no invitation, and tells the uninvited nothing of other caseloads', async () => {
    const [[other], invitation, tablet] = [await pair(), await makeInvitation(hub.database), elsewhere()];
    expect(await tablet.start([other.token])).toEqual(refused('needsInvitation'));
    expect(await tablet.start([other.token], invitation)).toEqual(refused('taken'));
    expect(await tablet.ask('start', { ring: ringOf([newToken()]), invitation })).toEqual(refused('notAllowed'));
    expect(await tablet.start([], invitation)).toEqual(OK);
  });

  test('starting a caseload that exists changes nothing', async () => {
    const [tablet, laptop] = await pair();
    expect(await elsewhere(tablet.caseload, laptop.token).start()).toEqual(OK);
    expect(await new Member(hub.visit(), tablet.caseload).start()).toEqual(refused('stranger'));
    expect(await tablet.pull()).not.toHaveProperty('ring');
    await tablet.setRing([tablet.token], [laptop.token]);
    expect(await elsewhere(tablet.caseload, laptop.token).start()).toEqual(refused('removed'));
  });

  test('a live member finds its caseload, and only wrong tokens count against an address', async () => {
    const [tablet, code] = await pair();
    const found = { ok: true, caseload: tablet.caseload };
    expect(await locate(code.token)).toEqual(found);
    expect(await locate(hashOf(code.token))).toEqual(refused('noCaseload'));
    await tablet.setRing([tablet.token], [code.token]);
    for (let wrong = 1; wrong < RATES.wrongTokensPerAddress.points; wrong++) {
      expect(await locate(code.token)).toEqual(refused('noCaseload'));
    }
    expect([await locate(tablet.token), await locate(tablet.token, 'home')]).toEqual([refused('tooManyCodes'), found]);
  });

  test('a push needs the last entry and the ring, is whole or nothing, and is told to the others', async () => {
    const [tablet, laptop] = await pair();
    const first = entryOf('first');
    expect(await tablet.push(first)).toEqual({ ok: true, mark: { number: 1, id: first.id } });
    expect([tablet.line.told, laptop.line.told]).toEqual([[], ['changed']]);
    expect(await laptop.push(entryOf('behind'))).toEqual(refused('stale'));
    laptop.mark = { number: 1, id: newToken() };
    expect(await laptop.push(entryOf('astray'))).toEqual(refused('stale'));
    await laptop.pull();
    await tablet.setRing([tablet.token, laptop.token]);
    expect(await laptop.push(entryOf('oldKey'))).toEqual(refused('stale'));
    await laptop.pull();
    expect(await laptop.push(entryOf('half'), first)).toEqual(refused('repeated'));
    expect(await laptop.push(entryOf('second'))).toMatchObject({ mark: { number: 2 } });
    expect(await tablet.bodies()).toEqual(['first', 'second']);
  });

  test('an entry empties the earlier ones of its slot, but for those of a later version', async () => {
    const [tablet] = await pair();
    const inSlot = (body, version) => entryOf(body, { slot: 'a'.repeat(32), version });
    await tablet.push(inSlot('one', 1), entryOf('other'), inSlot('two', 2));
    await tablet.push(inSlot('oneAgain', 1));
    expect(await tablet.bodies()).toEqual(['other', 'two', 'oneAgain']);
    await tablet.push(inSlot('twoAgain', 2));
    expect(await tablet.everything()).toMatchObject([{ body: 'other' }, { number: 5, version: 2, body: 'twoAgain' }]);
    const emptied = hub.database.selectFrom('entries').select(['slot', 'owner', 'version']).where('body', '=', '');
    expect(await emptied.execute()).toEqual(Array(3).fill({ slot: null, owner: null, version: null }));
  });

  test('a deletion takes a client’s entries and mailboxes off the hub, down to the bytes in its files', async () => {
    const [[tablet], [neighbor], owner, note] = [await pair(), await pair(), newToken(), newToken()];
    await neighbor.push(entryOf('neighbor', { owner, slot: note }));
    const family = await tablet.family(hub.visit(), { owner });
    await family.mail('GONE'.repeat(50));
    // Entries of many lengths, and replaced ones, make SQLite move rows from page to page.
    const slots = Array.from({ length: 150 }, newToken);
    for (let round = 1; round <= 12; round++) {
      const some = slots.flatMap((slot, at) => {
        const body = (at % 2 ? 'GONE' : 'KEPT').repeat(1 + ((at * 37 + round * 101) % (at % 5 ? 120 : 1500)));
        return at % round === 0 ? entryOf(body, { slot, version: 9, ...(at % 2 && { owner }) }) : [];
      });
      await tablet.push(...some);
    }
    await tablet.push(entryOf('GONE', { slot: note, version: 9 }));
    expect(await allStored(hub.where)).toContain('GONE');

    await tablet.push(
      entryOf('GONE', { owner }),
      entryOf('client', { owner, erases: owner }),
      entryOf('after', { owner }),
    );
    await tablet.push(entryOf('note', { slot: note, erases: note }));
    expect((await allStored(hub.where)).match(/GONE/g)).toBeNull();
    const bodies = await tablet.bodies();
    expect([bodies.length, ...bodies.slice(-3)]).toEqual([78, 'client', 'after', 'note']);
    expect(await family.receipts()).toEqual(refused('noMailbox'));
    expect(await neighbor.bodies()).toEqual(['neighbor']);
  });

  test('a long log comes in pages, and the longest entry has one to itself', async () => {
    const [tablet, laptop] = await pair();
    const entries = Array.from({ length: 1500 }, (_, at) => entryOf('x'.repeat(at === 700 ? LONGEST_BODY : 1000)));
    for (let at = 0; at < entries.length; at += MOST_PUSHED) await tablet.push(...entries.slice(at, at + MOST_PUSHED));
    const pages = [await laptop.pull()];
    while (pages.at(-1).more) pages.push(await laptop.pull());
    expect(pages.flatMap((page) => page.entries.map(({ id }) => id))).toEqual(entries.map(({ id }) => id));
    const long = pages.filter((page) => JSON.stringify(page.entries).length > PAGE_LENGTH);
    expect([pages.length, long.map((page) => page.entries.length)]).toEqual([9, [1]]);
    expect(await laptop.pull()).toMatchObject({ lost: false, entries: [], mark: tablet.mark, more: false });
    expect(await tablet.push(entryOf('x'.repeat(LONGEST_BODY + 1)))).toEqual(refused('tooLarge'));
    expect(await tablet.push(entries[700], entries[700])).toEqual(refused('tooLarge'));
  });

  test('short entries come in pages too, and none is passed over', async () => {
    const [tablet] = await pair();
    const entries = Array.from({ length: 3 * MOST_PUSHED }, (_, at) => entryOf(String(at)));
    for (let at = 0; at < entries.length; at += MOST_PUSHED) await tablet.push(...entries.slice(at, at + MOST_PUSHED));
    expect(await tablet.bodies()).toEqual(entries.map(({ body }) => body));
  });

  test('a device whose place is not in the log is given it from the start, as after 90 days of an emptied entry', async () => {
    const [tablet, laptop] = await pair();
    const slot = newToken();
    await tablet.push(entryOf('kept'), entryOf('old', { slot }));
    const after = tablet.mark;
    await tablet.push(entryOf('new', { slot }));
    const pullAfter = (mark) => laptop.ask('pull', { after: mark, ring: null });
    const fromStart = { lost: true, entries: [{ body: 'kept' }, { body: 'new' }], mark: tablet.mark };
    expect(await pullAfter({ ...after, id: newToken() })).toMatchObject(fromStart);
    expect(await pullAfter({ ...after, number: 2 ** 40 })).toMatchObject(fromStart);
    later(89 * DAY_MS);
    await hub.sweep();
    expect(await pullAfter(after)).toMatchObject({ lost: false, entries: [{ body: 'new' }] });
    later(1000 * DAY_MS);
    await hub.sweep();
    expect(await pullAfter(after)).toMatchObject(fromStart);
    expect(await tablet.push(entryOf('next'))).toMatchObject({ mark: { number: 4 } });
  });

  test('each member’s last sync is noted at once the first time, and then once in ten seconds', async () => {
    const [tablet, laptop] = await pair();
    const idle = async () => (await tablet.pull()).idleMs;
    await tablet.setRing([tablet.token, laptop.token, newToken()]);
    later(9000);
    await laptop.pull();
    expect(await idle()).toEqual({ [hashOf(tablet.token)]: 0, [hashOf(laptop.token)]: 9000 });
    later(1000);
    await laptop.push(entryOf('edit'));
    later(5);
    expect((await idle())[hashOf(laptop.token)]).toBe(5);
  });

  test('a removed member is told once, and can then do nothing', async () => {
    const [tablet, laptop] = await pair();
    const [[other], family] = [await pair(), await tablet.family(hub.visit())];
    expect(await tablet.setRing([tablet.token, other.token])).toEqual(refused('taken'));
    expect(await laptop.setRing([tablet.token], [laptop.token])).toEqual(OK);
    expect(await tablet.setRing([tablet.token])).toEqual(refused('stale'));
    await tablet.pull();
    await tablet.setRing([tablet.token, laptop.token]);
    await laptop.pull();
    laptop.line.told.length = 0;

    await tablet.setRing([tablet.token], [laptop.token]);
    await tablet.push(entryOf('later'));
    await family.mail('later');
    laptop.ring = tablet.ring;
    const tries = (member) =>
      Promise.all([
        member.pull(),
        member.push(entryOf('x')),
        member.setRing([member.token]),
        member.ask('erase'),
        member.ask('openMailboxes', { mailboxes: [] }),
        member.collect(),
      ]);
    expect(await tries(laptop)).toEqual(Array(6).fill(refused('removed')));
    expect(laptop.line.told).toEqual(['changed']);
    const stranger = Object.assign(new Member(hub.visit(), tablet.caseload, other.token), { ring: tablet.ring });
    expect(await tries(stranger)).toEqual(Array(6).fill(refused('stranger')));
  });

  test('erasing leaves only hashes, which can be live in a new caseload', async () => {
    const [tablet, laptop] = await pair();
    await tablet.push(entryOf('GONE'));
    await (await tablet.family(hub.visit())).mail('GONE');
    laptop.line.told.length = 0;
    expect(await tablet.ask('erase')).toEqual(OK);
    expect(await allStored(hub.where)).not.toMatch(new RegExp(`GONE|${tablet.ring}|${tablet.token}`));
    expect(laptop.line.told).toEqual(['changed']);
    expect([await laptop.pull(), await laptop.start()]).toEqual([refused('removed'), refused('removed')]);
    const anew = new Member(hub.visit(), newToken(), tablet.token);
    expect(await anew.start()).toEqual(OK);
    expect(await locate(tablet.token)).toEqual({ ok: true, caseload: anew.caseload });
  });

  test('a full caseload takes only what shrinks it or deletes', async () => {
    const [tablet] = await pair();
    const [big, small] = [entryOf('x'.repeat(1000)), entryOf('x')];
    await tablet.push(big, small);
    LIMITS.caseloadBytes = 500;
    expect(await tablet.push(entryOf('x'))).toEqual(refused('full'));
    expect(await tablet.push(entryOf('x'.repeat(999), { slot: big.slot }))).toMatchObject(OK);
    expect(await tablet.push(entryOf('longer', { erases: small.owner }))).toMatchObject(OK);
    await tablet.push(entryOf('x', { erases: big.slot }));
    LIMITS.caseloadBytes = 'longer'.length + 2 + 3 * LIMITS.rowBytes;
    expect([await tablet.push(entryOf('xx')), await tablet.push(entryOf('x'))]).toMatchObject([refused('full'), OK]);
  });

  test('a request about a table cannot name a caseload’s log', async () => {
    const [tablet] = await pair();
    await tablet.push(entryOf('x'));
    expect(await tablet.line.watch(tablet.caseload)).toEqual(refused('noTable'));
  });
});
