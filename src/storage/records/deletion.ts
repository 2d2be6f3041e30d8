import * as v from 'valibot';
import { recordFields } from './fields';

/** All that is left of a deleted record: its id, so that an old backup does not bring it back unasked. */
export const DeletionSchema = v.object(recordFields);

export type Deletion = v.InferOutput<typeof DeletionSchema>;
