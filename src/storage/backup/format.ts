import * as v from 'valibot';
import { count, timestamp } from '../records/fields';

export const BACKUP_FORMAT = 'chicken-yard-backup';
export const BACKUP_VERSION = 2;
export const FAMILY_FORMAT = 'chicken-yard-family';

/** In bytes, both of the file and of what it unpacks to. */
export const BACKUP_LIMIT = 4_000_000_000;

/** A backup's fields besides `format`, `version` and `records`. */
export const HeaderSchema = v.object({
  madeAt: timestamp,
  /** How many records there are, so that a lost line is noticed. */
  count,
  /** In a backup under the lock, a digest of the wrapped keys that stand before the records. */
  lock: v.optional(v.string()),
});

/** Told the share of the work that is done, from 0 to 1. */
export type OnProgress = (share: number) => void;
