import '../../storage/fakeStorage';
import Papa from 'papaparse';
import { expect, test, vi } from 'vitest';
import { mergeIn } from '../../../src/storage/door';
import { itemsOfEach } from '../../../src/storage/items';
import type { SessionItem } from '../../../src/storage/records/session';
import { clients } from '../../../src/storage/shelves';
import { fromVersion1 } from '../../../src/storage/version1';
import { csvName, writeCsv } from '../../../src/therapy/data/csv/csv';
import type { DayRange } from '../../../src/therapy/workspace/days';
import { fixture } from '../../fixtures/fixture';
import { addSessions } from '../../storage/addSessions';
import { anItem } from '../../storage/examples';

vi.mock('../../../src/storage/items', { spy: true });

const parsed = (text: string) => Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data;

async function exported(name: string, items: SessionItem[], starts = ['2026-03-03T23:30:00-08:00'], range?: DayRange) {
  const client = (await clients.save({ name, picture: 'hen' }))!;
  await addSessions(starts.map((startedAt) => ({ clientId: client.id, startedAt, steps: [], items })));
  const text = await (await writeCsv([client], range)).text();
  return { client, text, rows: parsed(text) };
}

async function exportOfVersion1(backup: string): Promise<string> {
  await mergeIn([JSON.parse(fixture(backup)).records.map(fromVersion1)]);
  const all = (await clients.all()).sort((a, b) => a.name.localeCompare(b.name));
  return Buffer.from(await (await writeCsv(all)).arrayBuffer()).toString();
}

test('the file is as version 1 wrote it, with new columns at the end: UTF-8 with a byte-order mark, and CRLF', async () => {
  const text = await exportOfVersion1('backup-v1.json');
  expect(text.replace(/(,[^,\r\n]*){20}\r\n/g, '\r\n')).toBe(fixture('items-v1.csv'));
  expect(text).toMatch(
    /^\uFEFFclient,session,time,.*,sample,client_id,result,ladder,.*\r\nClienta Ñ,.*,client-z,right,,no,/,
  );
});

test('a version 1 caseload gives the same values, but for hands, a skipped trial and unfinished work', async () => {
  const rows = parsed(await exportOfVersion1('caseload-v1/backup.json'));
  const before = parsed(fixture('caseload-v1/items.csv'));
  const ended = rows.filter(({ result }) => result !== 'unfinished');
  const changes = ended.map((row, at) =>
    Object.fromEntries(Object.entries(row).filter(([name, value]) => (before[at]![name] ?? value) !== value)),
  );
  expect(changes).toEqual([
    ...Array(4).fill({ hand: '' }),
    { hand: 'left' },
    { hand: 'right' },
    { hand: '', outcome: 'not counted', measure: 'count' },
    ...Array(before.length - 7).fill({}),
  ]);
  expect(rows.filter(({ result }) => result === 'unfinished')).toMatchObject([
    { client_id: 'ben', activity: 'counting', level: '4', outcome: 'not counted', verbal_cues: '2' },
    { client_id: 'kwame', activity: 'chicken-foot', level: '', outcome: 'not counted', physical_cues: '1' },
  ]);
});

test('two clients with one name have their own ids, in the rows and in the names of their files', async () => {
  const [first, second] = [await exported('A', [anItem()]), await exported('A', [anItem()])];
  expect([first.rows[0]?.client_id, second.rows[0]?.client_id]).toEqual([first.client.id, second.client.id]);
  const choices = [[first.client], [second.client], [first.client, second.client]];
  expect(new Set(choices.map((some) => csvName(some, '2026-03-03-1430'))).size).toBe(3);
});

test('a read that fails part of the way gives no file', async () => {
  const [first, second] = [await exported('A', [anItem()]), await exported('B', [anItem()])];
  vi.mocked(itemsOfEach)
    .mockResolvedValueOnce([[anItem()]])
    .mockRejectedValueOnce(new Error('connection lost'));
  await expect(writeCsv([first.client, second.client])).rejects.toThrow('connection lost');
});

test('each item is a row with its outcome', async () => {
  const { rows } = await exported('A', [
    anItem(),
    anItem({ index: 1, cues: { app: 0, verbal: 2, visual: 0, physical: 0 } }),
    anItem({ index: 2, result: 'missed', responses: [], spot: { x: 0.1, y: 0.5 }, level: null }),
    anItem({ index: 3, result: 'measured', measure: 'angle-error', value: -2.5, medium: 'tiles' }),
    anItem({ index: 4, counted: false }),
  ]);
  expect(rows).toMatchObject([
    { outcome: 'independent', response_ms: '1500', level: '2', shown: '[3-5] [1-2] [0-4]' },
    { outcome: 'cued', verbal_cues: '2' },
    { outcome: 'missed', response_ms: '', level: '', error: 'left-out', side: 'left' },
    { outcome: 'measured', value: '-2.5', medium: 'tiles' },
    { outcome: 'not counted' },
  ]);
});

test.each(['=1+1', '+1', '-1', '@A1', ' =1', '\t=1', '=1\n+2'])('the name %j stays text', async (name) => {
  expect((await exported(name, [anItem()])).rows[0]?.client).toBe(`'${name}`);
});

test.each(['B, "the" C', 'A;=1', 'ليلى', 'two\nlines'])('the name %j stays in its cell', async (name) => {
  const { text, rows } = await exported(name, [anItem()]);
  expect(rows).toMatchObject([{ client: name, activity: 'i-spy' }]);
  expect(text).not.toContain('\nA;');
});

test('a year is exported whole, and a range goes by the local day', async () => {
  const days = Array.from({ length: 365 }, (_, day) => new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10));
  const starts = days.map((day) => `${day}T23:30:00-08:00`);
  const items = Array.from({ length: 20 }, (_, index) => anItem({ index }));
  expect((await exported('A', items, starts)).rows).toHaveLength(365 * 20);
  const { rows } = await exported('B', [anItem()], starts, { from: '2026-03-03', to: '2026-03-04' });
  expect(rows.map((row) => row.session?.slice(0, 10))).toEqual(['2026-03-03', '2026-03-04']);
});
