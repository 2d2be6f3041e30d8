import * as v from 'valibot';
import { id, timestamp } from './fields';

/** What the latest import that changed a record did to it. It lies in the record, so it is erased with the client. */
export const ImportedSchema = v.object({
  /** Shared by all the records of one import. */
  id,
  time: timestamp,
  /** By field, the value that the import replaced, or null for none. A record that the import added has no `before`. */
  before: v.optional(v.record(v.string(), v.unknown())),
});
