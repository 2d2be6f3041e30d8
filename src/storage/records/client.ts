import * as v from 'valibot';
import { OwnSettingsSchema } from '../../settings/own';
import { count, recordFields, type WithTexts } from './fields';
import { KeepsakesSchema } from './keepsakes';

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
});

export type Client = v.InferOutput<typeof ClientSchema> & WithTexts<'notes'>;
