import * as v from 'valibot';
import { AssignmentSchema } from './assignment';
import { ClientSchema } from './client';
import { count } from './fields';
import { SavedGameSchema } from './game';
import { GoalSchema } from './goal';
import { GroupSchema } from './group';
import { withParts } from './itemParts';
import { PlanSchema, PlanStepSchema } from './plan';
import { StoredPlayerSchema } from './player';
import { SessionItemSchema, SessionSchema } from './session';
import { DeletionSchema, stamp, stamped } from './stamped';
import { TherapistSchema } from './therapist';

const StoredItemSchema = v.pipe(
  v.object({
    ...SessionItemSchema.entries,
    stamp,
    /** The stamp of the first copy, if the item was saved again. */
    firstStamp: v.optional(stamp),
    /** Where the item stood in a list that came whole: from version 1, or from home. */
    place: v.optional(count),
    /** The therapist's corrections, by part. They lie over the item, so that a later copy of it cannot undo them. */
    corrections: v.optional(v.record(v.string(), v.object({ stamp, value: v.optional(v.unknown()) }))),
  }),
  v.check((item) => !item.corrections || v.is(SessionItemSchema, corrected(item)), 'Invalid correction'),
);

/** An item's fields with its corrections laid over them. */
export function corrected<Fields extends object>({
  corrections,
  ...fields
}: Fields & { corrections?: Record<string, { value?: unknown }> }): Fields {
  if (!corrections) return fields as Fields;
  const parts = Object.entries(corrections).map(([name, { value }]) => [name, value] as const);
  return withParts(fields as Fields, Object.fromEntries(parts));
}

const KINDS = {
  client: v.object({ ...ClientSchema.entries, ...stamped, kind: v.literal('client') }),
  plan: v.object({
    ...PlanSchema.entries,
    ...stamped,
    kind: v.literal('plan'),
    /** By the step's id. */
    steps: v.record(v.string(), PlanStepSchema),
    places: v.record(v.string(), count),
    /** The `updatedAt` of the latest version 1 copy, whose list of steps replaces that of any earlier one. */
    stepsFrom: v.optional(count),
  }),
  goal: v.object({ ...GoalSchema.entries, ...stamped, kind: v.literal('goal') }),
  assignment: v.object({ ...AssignmentSchema.entries, ...stamped, kind: v.literal('assignment') }),
  group: v.object({ ...GroupSchema.entries, ...stamped, kind: v.literal('group') }),
  therapist: v.object({ ...TherapistSchema.entries, ...stamped, kind: v.literal('therapist') }),
  session: v.object({
    ...SessionSchema.entries,
    ...stamped,
    kind: v.literal('session'),
    items: v.array(StoredItemSchema),
  }),
  deletion: DeletionSchema,
  player: StoredPlayerSchema,
  game: v.object({ ...SavedGameSchema.entries, kind: v.literal('game'), stamp }),
};

export type Kind = keyof typeof KINDS;

/** A record as it is stored, held and backed up. A field that has a default may be missing. */
export type Stored<Of extends Kind> = { [Each in Of]: v.InferInput<(typeof KINDS)[Each]> }[Of];
export type StoredRecord = Stored<Kind>;
export type StoredClient = Stored<'client'>;
export type StoredPlan = Stored<'plan'>;
export type StoredGoal = Stored<'goal'>;
export type StoredAssignment = Stored<'assignment'>;
export type StoredSession = Stored<'session'>;
export type StoredDeletion = Stored<'deletion'>;
export type StoredPlayer = Stored<'player'>;
export type StoredGame = Stored<'game'>;
export type StoredItem = StoredSession['items'][number];

/** The kinds that have a stamp for each field. A game is kept or replaced whole. */
export type FieldKind = Exclude<Kind, 'game'>;

/** The kinds in a therapist's backup. */
export type CaseloadKind = Exclude<FieldKind, 'player'>;

const { game, player, ...caseloadKinds } = KINDS;
export const CASELOAD_KINDS = Object.keys(caseloadKinds) as CaseloadKind[];
const CaseloadKindSchema = v.variant('kind', Object.values(caseloadKinds));
const AnyKindSchema = v.variant('kind', Object.values(KINDS));

/** Checks a record and gives it back as it came, so that fields which this version does not know are kept. */
export const StoredRecordSchema = v.custom<Stored<CaseloadKind>>((record) => v.is(CaseloadKindSchema, record));

/** Throws if a record breaks its schema, so that nothing is stored which a restore would refuse. */
export function checked<Record extends StoredRecord>(record: Record): Record {
  v.assert(AnyKindSchema, record);
  return record;
}

/** The client that a record belongs to, or else the record itself. */
export function ownerOf(record: StoredRecord): string {
  return ('clientId' in record && record.clientId) || record.id;
}

/** A family's game belongs to no client, and needs no lock. */
export const isFamilyGame = (record: StoredRecord): boolean => record.kind === 'game' && !record.sessionIds;

export const isRealClient = (record: StoredRecord): boolean => record.kind === 'client' && !record.sample;
