import * as v from 'valibot';
import { recordFields } from './fields';

export const stamp = v.pipe(v.string(), v.regex(/^(|-[0-9a-z]{1,40}|[0-9a-y][0-9a-z]{8,40})$/));

export const stamped = {
  ...recordFields,
  /** Each field's stamp, by its JSON pointer; `*` is for the fields not named. A stamp with no field cleared it. */
  stamps: v.objectWithRest({ '*': stamp }, stamp),
  /** A text's other versions: those that collided with it, and, with no `text`, those that were replaced. */
  texts: v.optional(v.record(v.string(), v.array(v.object({ stamp, text: v.optional(v.string()) })))),
};

/** All that is left of a deleted record. `deleted` is false once the record has been brought back. */
export const DeletionSchema = v.object({ ...stamped, kind: v.literal('deletion'), deleted: v.boolean() });
