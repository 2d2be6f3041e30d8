import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { makeInvitation } from '../caseloads/invitations';
import { openStore, SQLITE_FILE, type Where } from '../database/open';
import { LIMITS } from '../limits';
import type { Options } from './options';
import { reachOf } from './reach';
import { whyNotOpened } from './whyNotOpened';
import { CannotStart, say } from './words';

async function invitationIn(where: Where): Promise<string> {
  const { database } = await openStore(where);
  return makeInvitation(database).finally(() => database.destroy());
}

/** Stores a new invitation in the hub's database, which may be in use, and gives the words to print. */
export async function invite(options: Options): Promise<string> {
  const { where, host, localUrl } = options;
  // In a new database, the invitation would look good and be of no use.
  if ('folder' in where && !existsSync(join(where.folder, SQLITE_FILE))) throw new CannotStart('noHubData', where);
  const token = await invitationIn(where).catch((error: unknown) => {
    throw whyNotOpened(error, where);
  });
  const { address } = reachOf(options, host, 'localhost');
  const link = `${address ?? localUrl}#/therapist/sync?invitation=${token}`;
  const words = say('invited', { link, token, days: LIMITS.invitationDays });
  return address ? words : `${words}\n\n${say('invitedLocally')}`;
}
