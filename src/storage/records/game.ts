import * as v from 'valibot';
import { count, id } from './fields';

export const SavedGameSchema = v.object({
  id: v.pipe(v.string(), v.nonEmpty()),
  /** Of two copies the higher revision wins, so that an old tab cannot erase moves. */
  revision: count,
  /** The JSON that `writeMatch` gives. */
  match: v.unknown(),
  /** Missing for a family's own game. */
  sessionIds: v.optional(v.array(id)),
});

export type SavedGame = v.InferOutput<typeof SavedGameSchema>;
