import type { Where } from '../database/open';
import { NewerDatabaseError } from '../database/schema';
import { kindOf } from './trouble';
import { CannotStart } from './words';

/** Puts a database's error into words that say what to do, and that quote no password. */
export function whyNotOpened(error: unknown, where: Where): CannotStart {
  if (error instanceof NewerDatabaseError) return new CannotStart('newerDatabase');
  const kind = kindOf(error);
  if (kind === 'MODULE_NOT_FOUND' || kind === 'ERR_DLOPEN_FAILED') return new CannotStart('noSqlite');
  if ('folder' in where) return new CannotStart('cannotUseFolder', { folder: where.folder, kind });
  if (kind === 'ERR_INVALID_URL') return new CannotStart('badDatabase');
  // PostgreSQL's codes for a refused sign-in start with 28. The driver gives none when it has no password to send.
  if (kind.startsWith('28') || /^SASL|password/.test((error as Error).message)) return new CannotStart('signInRefused');
  if (kind === '3D000') return new CannotStart('noSuchDatabase');
  return new CannotStart(kind === '42501' ? 'cannotMakeTables' : 'databaseUnreachable', { kind });
}
