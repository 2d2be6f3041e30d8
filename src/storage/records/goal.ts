import * as v from 'valibot';
import { GoalFields } from '../goal';
import { id, recordFields, type WithTexts } from './fields';
import { ImportedSchema } from './imported';

export const GoalSchema = v.object({
  ...GoalFields,
  ...recordFields,
  clientId: id,
  imported: v.optional(ImportedSchema),
});

export type Goal = v.InferOutput<typeof GoalSchema> & WithTexts<'wording' | 'comment'>;
