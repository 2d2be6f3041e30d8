import type { SessionRecord } from '../../storage/records/session';
import type { ServiceKind } from '../../storage/records/service';

export function serviceKindOf({ service, groupId }: Pick<SessionRecord, 'service' | 'groupId'>): ServiceKind {
  return service ?? (groupId ? 'group' : 'individual');
}

/** The time from start to end, which the therapist has yet to confirm. */
export function clockMinutes({ startedAt, endedAt, typed }: SessionRecord): number | undefined {
  if (!endedAt || typed) return undefined;
  return Math.max(1, Math.round((Date.parse(endedAt) - Date.parse(startedAt)) / 60_000));
}
