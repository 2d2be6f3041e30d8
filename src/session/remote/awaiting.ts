import { THERAPIST_CUES } from '../../activities/run/run';
import type { OpenSession } from '../session';
import { stripOf, type StripView } from '../strip';
import type { Command, Order, Sight } from './messages';

export interface RemoteStrip extends StripView {
  /** Why the level cannot be changed now. Changes that she cannot see must not pile up. */
  readonly levelHeld?: 'changing' | 'away';
}

const GRADING: readonly Command['kind'][] = ['easier', 'harder', 'grade'];

/** Whether the item that "Don't count" means is left out, once her latest word on it has arrived. */
export function willBeLeftOut({ mark, step }: Sight, orders: readonly Order[]): boolean {
  const words = orders.flatMap(({ seen, command }) =>
    command.kind === 'count' && seen.meant === mark.meant ? command : [],
  );
  const latest = words.at(-1);
  return latest ? !latest.counted : (step?.strip.leftOut ?? false);
}

/** Her strip for the step on the client's screen, with the orders that no report has yet confirmed. */
export function stripAwaiting(
  filed: OpenSession,
  sight: Sight,
  orders: readonly Order[],
  isAway: boolean,
): RemoteStrip | undefined {
  const { mark, step } = sight;
  if (!step) return undefined;
  const waiting = orders.filter(({ seen }) => seen.opened === mark.opened);
  // A picture can show a cue before its order is confirmed, so she is shown her own record and the cues that it lacks.
  const unrecorded = waiting.filter(({ seen }) => !filed.seats[0].items.some(({ id }) => id === seen.cued));
  const recorded = stripOf({ ...filed, step: { at: step.at, ms: 0, turnMs: 0 } }).cues;
  const cues = THERAPIST_CUES.map((cue) => {
    const given = unrecorded.filter(({ command }) => command.kind === 'cue' && command.cue === cue).length;
    return [cue, Math.max(step.strip.cues[cue], recorded[cue] + given)];
  });
  const isChanging = waiting.some(({ command }) => GRADING.includes(command.kind));
  const levelHeld = isChanging ? 'changing' : isAway ? 'away' : undefined;
  return { ...step.strip, cues: Object.fromEntries(cues), leftOut: willBeLeftOut(sight, orders), levelHeld };
}
