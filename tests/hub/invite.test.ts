import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { invite } from '../../src/hub/command/invite';
import { readOptions } from '../../src/hub/command/options';
import { say } from '../../src/hub/command/words';
import { newDatabase } from './support/databases';
import { inDatabase } from './support/stored';

const inviteIn = ({ folder }, ...more: string[]) => invite(readOptions(['invite', '--data', folder, ...more]));

test('a folder that no hub has used gets no invitation, and is left empty', async () => {
  const where = await newDatabase('sqlite');
  await expect(inviteIn(where)).rejects.toThrow(say('noHubData', where));
  expect(readdirSync(where.folder)).toEqual([]);
});

test('the link has the hub’s address, with a warning if no other device can open it', async () => {
  const where = await newDatabase('sqlite');
  await inDatabase(where, async () => {});
  const [local, named] = [await inviteIn(where, '--port', '80'), await inviteIn(where, '--host', '192.0.2.7')];
  expect(local).toMatch(/^http:\/\/127\.0\.0\.1:80\/#\/therapist\/sync\?invitation=[0-9a-f]{32}$/m);
  expect(named).toContain('http://192.0.2.7:4718/#/therapist/sync?invitation=');
  expect([local, named].map((words) => words.includes(say('invitedLocally')))).toEqual([true, false]);
});
