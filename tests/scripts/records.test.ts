import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

function run(script: string, args: string, input?: string) {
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
