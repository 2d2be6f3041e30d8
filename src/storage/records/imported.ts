import * as v from 'valibot';
import { count, id, timestamp } from './fields';

/** What the latest import that changed a record did to it. It lies in the record, so it is erased with the client. */
export const ImportedSchema = v.object({
  /** Shared by all the records of one import. */
  id,
  time: timestamp,
  /** Counts imports, so that the latest is known whatever the clock said. */
  order: count,
  /** A digest of the name or the wording in the file, by which the record is known again after she has changed that. */
  knownAs: v.string(),
  /** By field, a digest of the value that an import wrote, by which a later edit is noticed. */
  after: v.record(v.string(), v.string()),
  /**
   * By field, the value that the import replaced, or null for none. The mark of the import before is among them.
   * A record that the import added has no `before`.
   */
  before: v.optional(v.record(v.string(), v.unknown())),
  /** A client's: digests of the goals that imports have added, so that one which she deletes does not come back. */
  goals: v.optional(v.array(v.string())),
  /** The import was undone, and the record stayed because work had been recorded for it. */
  undone: v.optional(v.boolean()),
});

export type Imported = v.InferOutput<typeof ImportedSchema>;
