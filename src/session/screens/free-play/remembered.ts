import * as v from 'valibot';
import type { Grade } from '../../../activities/run/run';
import { readForTab, writeForTab } from '../../../storage/local';
import { currentPlayer, updatePlayer } from '../../../storage/players';
import { SessionItemSchema } from '../../../storage/records/session';
import type { FreePlay } from '../../freePlay';

const TOGETHER_KEY = 'together';

const GradeSchema = v.object({
  level: v.number(),
  changes: v.optional(v.record(v.string(), v.optional(v.union([v.string(), v.number(), v.boolean()])))),
}) as v.GenericSchema<unknown, Grade>;

/** Where the player whose turn it is left an activity. */
type Left = Grade & { readonly automatic: boolean };

/** Undefined until their first visit. */
export function recall(activity: string): Left | undefined {
  return currentPlayer().levels[activity];
}

export function remember(activity: string, left: Left): void {
  updatePlayer(currentPlayer().id, ({ levels }) => ({ levels: { ...levels, [activity]: left } }));
}

const TogetherSchema = v.object({
  link: v.string(),
  grades: v.tupleWithRest([GradeSchema], GradeSchema),
  items: v.array(v.array(SessionItemSchema)),
});

type Together = Required<Pick<FreePlay, 'grades' | 'items'>> & { readonly link: string };

/** The levels and scores of the game that this tab was playing at a link, so that a reload keeps them. */
export function recallTogether(link: string): Omit<Together, 'link'> | undefined {
  const kept = readForTab(TOGETHER_KEY, TogetherSchema);
  return kept?.link === link ? { grades: kept.grades, items: kept.items } : undefined;
}

export function rememberTogether(together: Together | undefined): void {
  writeForTab(TOGETHER_KEY, together);
}
