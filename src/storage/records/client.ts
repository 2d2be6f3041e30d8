import * as v from 'valibot';
import { OwnSettingsSchema } from '../../settings/own';
import { count, day, recordFields, weekdays, type WithTexts } from './fields';
import { ImportedSchema } from './imported';
import { KeepsakesSchema } from './keepsakes';
import { AbsenceSchema, DuesSchema } from './service';

export const ClientSchema = v.object({
  ...recordFields,
  ...v.partial(KeepsakesSchema).entries,
  /** A name or an alias. */
  name: v.string(),
  picture: v.string(),
  settings: v.optional(OwnSettingsSchema, {}),
  /** The level to start each activity at, by the activity's id. */
  levels: v.optional(v.record(v.string(), count), {}),
  notes: v.optional(v.string(), ''),
  archived: v.optional(v.boolean(), false),
  sample: v.optional(v.boolean(), false),
  /** The id that their school knows them by. It is text, since it may start with zeros. */
  pupilId: v.optional(v.string()),
  school: v.optional(v.string()),
  grade: v.optional(v.string()),
  tags: v.optional(v.array(v.string())),
  weekdays: v.optional(weekdays),
  due: v.optional(DuesSchema),
  /** The day on which minutes due were first entered. The days before it were not recorded here, so are not owed. */
  dueSetOn: v.optional(day),
  /** The first day that is owed, if the therapist has chosen one. */
  dueFrom: v.optional(day),
  /** By the day of each change, whether the client was archived or brought back. Nothing is owed in between. */
  archivedOn: v.optional(v.record(day, v.boolean())),
  reviewOn: v.optional(day),
  /** By the day, so that two tabs which mark one absence do not make two. */
  absences: v.optional(v.record(day, AbsenceSchema)),
  imported: v.optional(ImportedSchema),
});

export type Client = v.InferOutput<typeof ClientSchema> & WithTexts<'notes'>;
