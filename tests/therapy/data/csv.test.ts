import '../../storage/fakeStorage';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { mergeBackup } from '../../../src/storage/backup/merging';
import { readBackup } from '../../../src/storage/backup/reading';
import type { SessionItem } from '../../../src/storage/records/session';
import { addSessions } from '../../../src/storage/sessions';
import { clients } from '../../../src/storage/shelves';
import { writeCsv } from '../../../src/therapy/data/csv/csv';
import type { DayRange } from '../../../src/therapy/workspace/days';
import { fixture } from '../../fixtures/fixture';
import { anItem } from '../../storage/examples';

async function exported(name: string, items: SessionItem[], starts = ['2026-03-03T23:30:00-08:00'], range?: DayRange) {
  const client = (await clients.save({ name, picture: 'hen' }))!;
  await addSessions(starts.map((startedAt) => ({ clientId: client.id, startedAt, steps: [], items })));
  const text = await (await writeCsv([client], range)).text();
  return { text, rows: Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data };
}

test('the file is as version 1 wrote it: UTF-8 with a byte-order mark, and CRLF', async () => {
  await mergeBackup(await readBackup(new Blob([fixture('backup-v1.json')])));
  const text = Buffer.from(await (await writeCsv(await clients.all())).arrayBuffer()).toString();
  expect(text).toBe(fixture('items-v1.csv'));
  expect(text).toMatch(/^\uFEFFclient,session,time,.*\r\nClienta Ñ,/);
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
