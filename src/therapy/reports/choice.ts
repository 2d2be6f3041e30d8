import type { Client } from '../../storage/records/client';
import type { Session } from '../../storage/records/session';
import { sessionsOf } from '../../storage/sessions';
import { resultsOf } from '../measures/conditions';
import { isService } from '../measures/minutes';
import { sessionsWithin, type DayRange } from '../workspace/days';
import { isAbsentIn } from './contents';

/** Only the first kind has a report unless the therapist asks for it. */
export const KINDS = ['recorded', 'empty', 'archived', 'sample'] as const;
export type Kind = (typeof KINDS)[number];

/** The therapist's own ticks, by a client's id. */
export type Ticks = Readonly<Record<string, boolean>>;

export interface Candidate {
  client: Client;
  kind: Kind;
  chosen: boolean;
}

const givesFigures = (session: Session): boolean => isService(session) || resultsOf(session.tallies).length > 0;

/**
 * Whether the period has a result, confirmed minutes or an absence. A rating does not count:
 * it is dated when it is written, so last quarter's would bring in an empty report for this one.
 */
export async function hasRecords(client: Client, range: DayRange): Promise<boolean> {
  if (isAbsentIn(client, range)) return true;
  const foundIn = (sessions: Session[]): boolean => sessionsWithin(sessions, range).some(givesFigures);
  // The latest session nearly always settles it, and spares reading a year of them.
  const latest = await sessionsOf(client.id, 1);
  return latest.length > 0 && (foundIn(latest) || foundIn(await sessionsOf(client.id)));
}

/** Those who can be chosen. Where there are only samples, they stand in for a caseload. */
export function candidatesOf(
  shown: readonly Client[],
  { recorded, onlySamples, ticks }: { recorded: ReadonlySet<string>; onlySamples: boolean; ticks: Ticks },
): Candidate[] {
  function kindOf({ id, sample, archived }: Client): Kind {
    if (sample && !onlySamples) return 'sample';
    return archived ? 'archived' : recorded.has(id) ? 'recorded' : 'empty';
  }
  return shown
    .filter(({ id, archived }) => !archived || recorded.has(id))
    .map((client) => ({ client, kind: kindOf(client), chosen: ticks[client.id] ?? kindOf(client) === 'recorded' }));
}
