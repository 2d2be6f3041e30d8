import { describe, expect, test } from 'vitest';
import { newToken } from '../../scripts/hub/Device';
import { LIMITS } from '../../src/hub/limits';
import { MOST_MAILBOXES, MOST_PUSHED, PAGE_LENGTH } from '../../src/remote/protocol';
import { ENGINES } from './support/databases';
import { hubForEachTest } from './support/inProcess';
import { caseloadOn, OK, refused } from './support/sealed';

const bodiesIn = ({ letters }) => letters.map(({ body }) => body);

describe.each(ENGINES)('on %s', (engine) => {
  const hub = hubForEachTest(engine);

  async function assigned() {
    const [tablet] = await caseloadOn(hub.visit());
    return { tablet, family: await tablet.family(hub.visit()) };
  }

  test('a letter needs the family’s token, and is collected and filed once', async () => {
    const { tablet, family } = await assigned();
    const letter = { id: newToken(), slot: newToken() };
    expect(await family.mail('x', { token: family.mailbox })).toEqual(refused('noMailbox'));
    expect(await hub.visit().ask({ kind: 'receipts', token: family.mailbox })).toEqual(refused('noMailbox'));
    expect([await family.mail('monday', letter), await family.mail('monday', letter)]).toEqual([OK, OK]);
    await tablet.family(hub.visit(), family);
    expect(tablet.line.told).toEqual(['mail']);
    expect((await family.receipts()).letters).toEqual([{ id: letter.id, filed: false }]);
    const { letters } = await tablet.collect();
    expect(letters).toEqual([{ number: 1, mailbox: family.mailbox, id: letter.id, body: 'monday' }]);

    expect(await tablet.collect(Array(MOST_PUSHED).fill(letters[0]))).toEqual({ ok: true, letters: [], more: false });
    await family.mail('monday', letter);
    expect((await family.receipts()).letters).toEqual([{ id: letter.id, filed: true }]);
    expect((await tablet.collect()).letters).toEqual([]);
  });

  test('a letter replaces the one in its slot, which neither a late repeat nor its filing brings back', async () => {
    const { tablet, family } = await assigned();
    const [slot, early, full] = [newToken(), newToken(), newToken()];
    await family.mail('early', { slot, id: early });
    const { letters } = await tablet.collect();
    await family.mail('full', { slot, id: full });
    await family.mail('early', { slot, id: early });
    expect((await tablet.collect(letters)).letters).toMatchObject([{ number: 2, body: 'full' }]);
    expect((await family.receipts()).letters).toEqual([{ id: full, filed: false }]);
  });

  test('letters come in pages, and one that cannot be filed can be passed over', async () => {
    const { tablet, family } = await assigned();
    for (const body of ['x'.repeat(PAGE_LENGTH), 'b', 'c']) await family.mail(body);
    expect(await tablet.collect()).toMatchObject({ letters: [{ number: 1 }], more: true });
    expect(await tablet.collect([], 1)).toMatchObject({ letters: [{ body: 'b' }, { body: 'c' }], more: false });
    expect((await tablet.collect([], 2 ** 40)).letters).toEqual([]);
  });

  test('another caseload can neither read nor file a letter, but one restored from a file gets later ones', async () => {
    const [{ tablet, family }, { tablet: restored }] = [await assigned(), await assigned()];
    await family.mail('before');
    expect(bodiesIn(await restored.collect((await tablet.collect()).letters))).toEqual([]);
    await restored.family(hub.visit(), family);
    await family.mail('after');
    const collected = await restored.collect();
    await restored.collect(collected.letters);
    expect([bodiesIn(await tablet.collect()), bodiesIn(collected)]).toEqual([['before', 'after'], ['after']]);
    expect((await family.receipts()).letters.map(({ filed }) => filed).sort()).toEqual([false, true]);
  });

  test('a full mailbox takes letters again once some are filed, and a caseload has only so much mail', async () => {
    const { tablet, family } = await assigned();
    const [other, long] = [await tablet.family(hub.visit()), 'x'.repeat(2000)];
    [LIMITS.mailboxBytes, LIMITS.waitingMailBytes] = [3000, 5000];
    expect([await family.mail(long), await family.mail(long), await other.mail(long)]).toEqual([
      OK,
      refused('full'),
      OK,
    ]);
    expect(await (await tablet.family(hub.visit())).mail(long)).toEqual(refused('full'));
    await tablet.collect((await tablet.collect()).letters);
    expect(await family.mail(long)).toEqual(OK);
  });

  test('a caseload has only so many mailboxes', async () => {
    const { tablet } = await assigned();
    const mailboxes = Array.from({ length: MOST_MAILBOXES + 1 }, () => ({ mailbox: newToken(), owner: newToken() }));
    const open = (some) => tablet.ask('openMailboxes', { mailboxes: some });
    LIMITS.mailboxesPerCaseload = MOST_MAILBOXES + 1;
    expect([await open(mailboxes.slice(1)), await open(mailboxes.slice(0, 2))]).toEqual([OK, refused('full')]);
    expect(await open(mailboxes.slice(1, 3))).toEqual(OK);
  });
});
