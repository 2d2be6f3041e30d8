import * as v from 'valibot';
import { recordFields } from './fields';

/** A caseload has one therapist, whose record has this id on every device. */
export const THERAPIST_ID = 'therapist';

/** Who signs notes and reports. */
export const TherapistSchema = v.object({
  ...recordFields,
  name: v.optional(v.string()),
  credentials: v.optional(v.string()),
});

export type Therapist = v.InferOutput<typeof TherapistSchema>;
