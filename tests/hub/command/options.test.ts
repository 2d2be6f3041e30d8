import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readOptions, USUAL } from '../../../src/hub/command/options';
import { say } from '../../../src/hub/command/words';

const read = (line: string) => readOptions(line.split(' ').filter(Boolean));

test.each([
  ['', { host: '127.0.0.1', localUrl: 'http://127.0.0.1:4718/', where: { folder: USUAL.data }, open: false }],
  ['--port=80 --host ::1 --open', { port: 80, host: '::1', localUrl: 'http://[::1]:80/', open: true }],
  ['--host 0.0.0.0', { localUrl: 'http://0.0.0.0:4718/', share: false }],
  ['--open --share', { host: '0.0.0.0', localUrl: 'http://127.0.0.1:4718/', share: true }],
  ['--data invite', { invite: false, where: { folder: resolve('invite') } }],
  ['--share invite --port 80', { invite: true, share: true, port: 80 }],
  ['--data here', { where: { folder: resolve('here') } }],
  ['--database postgresql://yard@db/yard', { where: { url: 'postgresql://yard@db/yard' } }],
])('“%s” is understood', (line, options) => expect(read(line)).toMatchObject(options));

test.each([
  ['https://Example.org:443', 'https://example.org/'],
  ['https://example.org/games/yard', 'https://example.org/games/yard/'],
  ['http://example.org:8080/yard/index.html', 'http://example.org:8080/yard/'],
])('the public URL %s is the folder %s, and the hub stays on loopback', (typed, href) => {
  const { publicUrl, host } = read(`--public-url ${typed}`);
  expect([publicUrl.href, host]).toEqual([href, '127.0.0.1']);
});

test.each([
  ...['abc', '0', '70000', '80.5'].map((port) => [`--port ${port}`, say('badPort')]),
  ['--host=', say('badHost')],
  ['--host http://den', say('badHost')],
  ['--prot 80', say('unknownOption', { option: '--prot' })],
  ['--data --share', say('needsValue', { option: '--data' })],
  ['--port', say('needsValue', { option: '--port' })],
  ['--share=no', say('takesNoValue', { option: '--share' })],
  ['--data=', say('badData')],
  ...['example.org', 'ftp://example.org', 'https://example.org/#/', 'https://example.org/?a', 'https://'].map((url) => [
    `--public-url ${url}`,
    say('badPublicUrl'),
  ]),
  ['--share --host 127.0.0.1', say('shareAndHost')],
  ['--share --public-url https://example.org', say('shareAndPublicUrl')],
  ['--data here --database postgres://db', say('dataAndDatabase')],
  ['invite invite', say('strayArgument', { position: 2 })],
  // None of these may quote the password.
  ['--open postgres://yard:hunter2@db', say('strayArgument', { position: 2 })],
  ['--database:postgres://yard:hunter2@db', say('unknownOption', { option: '--database' })],
  ['--data postgres://yard:hunter2@db', say('badData')],
  ['--database mysql://yard:hunter2@db', say('badDatabase')],
  ['--public-url https://yard:hunter2@example.org', say('badPublicUrl')],
])('“%s” is refused', (line, message) => {
  expect(() => read(line)).toThrow(expect.objectContaining({ status: 2, message }));
});
