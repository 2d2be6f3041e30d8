import { fillDisk, travelTo } from '../storage/fakeStorage';
import { beforeEach, expect, test } from 'vitest';
import { newToken } from '../../src/storage/id';
import { listLocal, writeLocal } from '../../src/storage/local';
import { hashOf } from '../../src/storage/lock/deriving';
import { deleteRecord } from '../../src/storage/deleting';
import { sessionsOf } from '../../src/storage/sessions';
import { clients } from '../../src/storage/shelves';
import { assign, keyOf, removeAssignment } from '../../src/therapy/home-practice/assigning';
import { forgetPlan, keepDay, keepPlan, mailOf, unsentDates } from '../../src/therapy/home-practice/family/diary';
import { mailDays } from '../../src/therapy/home-practice/family/letters';
import { deflate, PACKING, pack, writeCode } from '../../src/therapy/home-practice/links/code';
import { mailTokenOf, sealResults } from '../../src/therapy/home-practice/links/sealing';
import { Collector } from '../../src/therapy/home-practice/mail/Collector';
import { fixture } from '../fixtures/fixture';
import { A_STEP, anItem } from '../storage/examples';
import { newDatabase } from './support/databases';
import { inProcess } from './support/inProcess';

const asMember = { caseload: newToken(), token: newToken() };
const ring = { id: newToken(), members: [hashOf(asMember.token)], removed: [], body: 'sealed' };
let [visit, plan, collector, outcomes, sent, mailed] = [];
const hub = { ask: (request) => ((mailed += Number(request.kind === 'mail')), visit.ask(request)) };

async function emptyHub() {
  visit = (await inProcess(await newDatabase('sqlite'))).visit();
  expect(await hub.ask({ kind: 'start', ...asMember, ring })).toEqual({ ok: true });
}

async function assignTo(id: string, sample = false) {
  const assignment = await assign(await clients.save({ id, name: id, picture: 'hen', sample }), [A_STEP]);
  return { ...assignment, key: keyOf(assignment) };
}

function play(date: number, length: number) {
  const time = `2026-03-0${date}T10:00:00.000-08:00`;
  const items = Array.from({ length }, (_, index) => anItem({ index, step: 0 }));
  keepDay(plan.id, { id: String(date).repeat(20), startedAt: time, endedAt: time, steps: [], items }, false);
}

const mail = () => mailDays(hub, plan.id, plan.key);
const receipts = ({ key } = plan) => hub.ask({ kind: 'receipts', token: mailTokenOf(key) });
const marked = async () => (await receipts()).letters.map(({ filed }) => filed);
const filed = async () => (await sessionsOf('ana')).map(({ itemCount }) => itemCount);

beforeEach(async () => {
  [outcomes, sent, mailed] = [[], true, 0];
  await emptyHub();
  plan = await assignTo('ana');
  keepPlan(plan);
  const member = { hub, asMember, tagOf: hashOf, whenSent: async () => sent };
  collector = new Collector(member, (outcome) => outcomes.push(outcome));
});

test('days wait for their mailbox, go once each, and are marked as filed only when the caseload has synced', async () => {
  play(1, 2);
  play(2, 1);
  await mail();
  expect([mailOf(plan.id).open, unsentDates(plan.id)]).toEqual([false, ['2026-03-01', '2026-03-02']]);
  await collector.round();
  await mail();
  await mail();
  expect([mailOf(plan.id).open, unsentDates(plan.id), mailed]).toEqual([true, [], 2]);

  const mend = fillDisk();
  await collector.round();
  mend();
  expect([await filed(), await marked()]).toEqual([[], [false, false]]);
  sent = false;
  await collector.round();
  expect([await filed(), await marked()]).toEqual([
    [2, 1],
    [false, false],
  ]);

  sent = true;
  play(2, 3);
  expect(unsentDates(plan.id)).toEqual(['2026-03-02']);
  await mail();
  await collector.round();
  expect([await filed(), await marked(), mailed]).toEqual([[2, 3], [true, true], 3]);
  expect(outcomes.reduce((sum, { items }) => sum + items, 0)).toBe(5);
});

test('after the hub is emptied, a day that was never filed is unsent again, and then comes back', async () => {
  await collector.round();
  play(1, 1);
  await mail();
  await collector.round();
  play(2, 2);
  await mail();
  await emptyHub();
  await mail();
  expect(unsentDates(plan.id)).toEqual(['2026-03-02']);
  await collector.round();
  await mail();
  await collector.round();
  expect([await filed(), unsentDates(plan.id)]).toEqual([[1, 2], []]);
  forgetPlan(plan.id);
  expect(listLocal('practice/')).toEqual([]);
});

test('a day that nobody collects for two weeks is unsent again, until it is filed', async () => {
  await collector.round();
  play(1, 1);
  const unsent = [];
  for (const date of ['01', '14', '15']) {
    travelTo(`2026-03-${date}T12:00:00-08:00`);
    await mail();
    unsent.push(unsentDates(plan.id));
  }
  await collector.round();
  await mail();
  expect([...unsent, unsentDates(plan.id), mailed]).toEqual([[], [], ['2026-03-01'], [], 1]);
});

test('a letter that is newer, unencrypted or junk is left waiting, and holds up no other', async () => {
  await collector.round();
  const results = { ...JSON.parse(fixture('results-v2.json')), assignmentId: plan.id };
  const newer = sealResults(plan.key, plan.id, deflate(JSON.stringify({ ...results, version: 3 })));
  for (const body of [writeCode({ packing: PACKING.sealed, bytes: newer }), pack(JSON.stringify(results)), 'junk']) {
    await hub.ask({ kind: 'mail', token: mailTokenOf(plan.key), id: newToken(), slot: newToken(), body });
  }
  play(1, 1);
  await mail();
  await collector.round();
  await collector.round();
  expect(outcomes.map(({ problem }) => problem)).toEqual(['newer', 'damaged', 'damaged', undefined]);
  expect([await filed(), await marked()]).toEqual([[1], [false, false, false, true]]);
});

test('a removed assignment has a mailbox, but a sample and a deleted client have none', async () => {
  const [sample, deleted] = [await assignTo('sample', true), await assignTo('deleted')];
  await removeAssignment(plan.id);
  await collector.round();
  await deleteRecord('deleted');
  await emptyHub();
  await collector.round();
  const answers = await Promise.all([plan, sample, deleted].map((one) => receipts(one)));
  expect(answers.map(({ refusal }) => refusal)).toEqual([undefined, 'noMailbox', 'noMailbox']);
});

test('what version 1 kept of a mailbox still opens, and a key gives the same token', () => {
  const { key, token, kept } = JSON.parse(fixture('practice-mail-v1.json'));
  writeLocal(`practice/mail/${plan.id}`, kept);
  expect([mailOf(plan.id), mailTokenOf(key)]).toEqual([kept, token]);
});
