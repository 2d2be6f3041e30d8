import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { fixture } from '../fixtures/fixture';

function run(script: string, args: string, input?: string | Buffer) {
  const command = ['--import', 'tsx', `scripts/${script}.ts`, ...args.split(' ')];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { input, encoding: 'utf8' });
  const lines = stdout.split('\n').filter(Boolean);
  return { status, stdout, stderr, lines: lines.map((line) => JSON.parse(line)) };
}

test('replay confirms what selfplay prints, lays it out, and carries on past a bad line', () => {
  const played = run('selfplay', '--rules family --players steady,easy,easy --games 2 --seed 1');
  expect([played.status, played.lines.length]).toEqual([0, 2]);
  expect(played.lines[0]).not.toEqual(played.lines[1]);

  const replayed = run('replay', '--layout -', `{"format":\r\n\r\n${played.stdout}`);
  expect([replayed.status, replayed.stderr]).toEqual([1, '']);
  expect(replayed.lines).toMatchObject([
    { ok: false, error: expect.stringContaining('not JSON') },
    ...played.lines.map(({ totals, winners }) => ({ ok: true, totals, winners })),
  ]);
  let laid = 0;
  const counts = played.lines[0].rounds[0].moves.map((move: object) => ('play' in move ? ++laid : undefined));
  expect(replayed.lines[1].tables[0].map((table: unknown[] | null) => table?.length)).toEqual(counts);
});

const record = JSON.parse(fixture('game-v1.json'));
const indented = JSON.stringify(record, null, 2);
const accepted = { ok: true, totals: record.totals, winners: record.winners };
const notJson = { ok: false, error: expect.stringContaining('not JSON') };

test.each<[string, string | Buffer, object[]]>([
  ['one indented record', indented, [accepted]],
  ['one from a Windows editor', Buffer.from(`\ufeff${indented.replaceAll('\n', '\r\n')}`, 'utf16le'), [accepted]],
  ['both kinds', [indented, indented, JSON.stringify(record), indented].join('\n'), Array(4).fill(accepted)],
  ['an indented record that is cut short', indented.slice(0, 900), [notJson]],
  ['bad lines in a row', `oops\n{"format":\n${JSON.stringify(record)}`, [notJson, notJson, accepted]],
])('replay reads %s', (_, input, lines) => {
  const replayed = run('replay', '-', input);
  expect([replayed.status, replayed.lines]).toEqual([lines.includes(notJson) ? 1 : 0, lines]);
});

test.each([
  ['selfplay', '--rules quick --players easy,easy,easy,easy,easy', '2 to 4 players'],
  ['selfplay', '--rules {"set":6}', '"hand" is missing'],
  ['replay', 'tests/fixtures/no-such-file', 'no such file'],
])('%s %s says what is wrong', (script, args, message) => {
  const { status, stdout, stderr } = run(script, args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});
