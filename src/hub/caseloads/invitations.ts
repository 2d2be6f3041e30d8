import { randomBytes } from 'node:crypto';
import type { Database } from '../database/schema';
import { hashOf } from '../hashOf';
import { DAY_MS, LIMITS } from '../limits';

/** Gives a token that lets one caseload start. Only its hash is kept. */
export async function makeInvitation(database: Database): Promise<string> {
  const token = randomBytes(16).toString('hex');
  const expires = Date.now() + LIMITS.invitationDays * DAY_MS;
  await database
    .insertInto('invitations')
    .values({ hash: hashOf(token), expires })
    .execute();
  return token;
}

/** Gives whether the invitation was still good. */
export async function spendInvitation(together: Database, token: string): Promise<boolean> {
  const good = together.deleteFrom('invitations').where('hash', '=', hashOf(token)).where('expires', '>', Date.now());
  return (await good.executeTakeFirstOrThrow()).numDeletedRows === 1n;
}

export async function deleteExpiredInvitations(database: Database): Promise<void> {
  await database.deleteFrom('invitations').where('expires', '<=', Date.now()).execute();
}
