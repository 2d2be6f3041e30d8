import { THERAPIST_CUES } from '../activities/run/run';
import { isSame } from '../storage/cells';
import { changedParts } from '../storage/change';
import { GAME } from '../storage/item';
import type { ItemParts } from '../storage/records/itemParts';
import type { SessionItem } from '../storage/records/session';
import type { OpenSession } from './session';

// What the difference between two states of a session means for its stored records.

/** What people did to an item. Time, the app's own hints and unfound targets come by themselves. */
function deedsIn({ id, responses, cues, counted, result, incomplete, value, values }: SessionItem): unknown[] {
  const given = THERAPIST_CUES.map((cue) => cues[cue]);
  const ended = result !== 'unfinished' && !incomplete;
  const touched = ended || !counted || responses.length > 0 || given.some(Boolean);
  return touched ? [{ id, responses, given, counted, ended, value, values }] : [];
}

/** Whether someone opened a step, answered, or used the strip, and the session was not merely left on a screen. */
export function isPlayedOn(before: OpenSession, after: OpenSession): boolean {
  const deeds = ({ stepsOpened, seats }: OpenSession): unknown => [
    stepsOpened,
    seats.map(({ record, items }) => [record.quickNotes.length, items.flatMap(deedsIn)]),
  ];
  return !isSame(deeds(before), deeds(after));
}

/**
 * The changes to items that must be saved as corrections, by item. A part that was `corrected` before would hide
 * its new value otherwise, and "Don't count" on a turn would be undone when another tab plays that turn.
 */
export function correctionsBetween(
  before: readonly SessionItem[],
  changed: readonly SessionItem[],
  corrected: Readonly<Record<string, string[]>> = {},
): Record<string, ItemParts> {
  const corrections = changed.flatMap((item) => {
    const names = [...(corrected[item.id] ?? []), ...(item.activity === GAME ? ['counted'] : [])];
    if (names.length === 0) return [];
    const earlier = before.find(({ id }) => id === item.id) ?? { ...item, counted: true };
    const parts = Object.entries(changedParts(earlier, item)).filter(([name]) => names.includes(name));
    return parts.length > 0 ? [[item.id, Object.fromEntries(parts)] as const] : [];
  });
  return Object.fromEntries(corrections);
}
