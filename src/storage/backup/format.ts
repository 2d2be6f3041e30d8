import * as v from 'valibot';
import { AssignmentSchema } from '../records/assignment';
import { ClientSchema } from '../records/client';
import { DeletionSchema } from '../records/deletion';
import { count, timestamp } from '../records/fields';
import { GoalSchema } from '../records/goal';
import { PlanSchema } from '../records/plan';
import { SessionItemSchema, SessionSchema } from '../records/session';

export const BACKUP_FORMAT = 'chicken-yard-backup';
export const BACKUP_VERSION = 1;

/** In bytes, both of the file and of what it unpacks to. */
export const BACKUP_LIMIT = 1_000_000_000;

export const HeaderSchema = v.object({
  format: v.literal(BACKUP_FORMAT),
  version: v.literal(BACKUP_VERSION),
  madeAt: timestamp,
  /** How many records follow, so that a lost line is noticed. */
  count,
});

export const EntrySchema = v.variant('kind', [
  v.object({ kind: v.literal('client'), ...ClientSchema.entries }),
  v.object({ kind: v.literal('plan'), ...PlanSchema.entries }),
  v.object({ kind: v.literal('goal'), ...GoalSchema.entries }),
  v.object({ kind: v.literal('assignment'), ...AssignmentSchema.entries }),
  v.object({ kind: v.literal('deletion'), ...DeletionSchema.entries }),
  v.object({ kind: v.literal('session'), ...SessionSchema.entries, items: v.array(SessionItemSchema) }),
]);

/** Told the share of the work that is done, from 0 to 1. */
export type OnProgress = (share: number) => void;
