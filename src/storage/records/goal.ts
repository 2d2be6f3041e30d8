import * as v from 'valibot';
import { GoalFields } from '../goal';
import { id, recordFields, type WithTexts } from './fields';

export const GoalSchema = v.object({ ...GoalFields, ...recordFields, clientId: id });

export type Goal = v.InferOutput<typeof GoalSchema> & WithTexts<'wording' | 'comment'>;
