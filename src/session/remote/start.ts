import { isOwn, OWN } from '../../storage/item';
import type { Keepsakes } from '../../storage/records/keepsakes';
import type { SessionStep } from '../../storage/records/session';
import { dayOf } from '../../storage/tally';
import { takeUp, type OpenSession } from '../session';
import { isOnScreen } from '../steps';
import type { Start } from './messages';

/** The steps as the client's schedule shows them. A step of one goal does not say which. */
export function stepsToShow({ seats: [{ record }] }: OpenSession): SessionStep[] {
  return record.steps.map((step) => (isOwn(step) ? { ...step, activity: OWN } : step));
}

/** The flock as it looks. Of its days, only whether a hen has hatched today bears on play. */
function flockToShow({ hatched, gifts, bestTower }: Keepsakes, today: string): Keepsakes {
  const undated = (days: Record<string, string>): Record<string, string> =>
    Object.fromEntries(Object.entries(days).map(([name, day]) => [name, day === today ? day : '']));
  return { hatched: undated(hatched), gifts: undated(gifts), bestTower, seen: {}, spots: {}, placed: {} };
}

/** What play needs. Each part is named here, so that a new field of a record is never sent by chance. */
export function startFor(session: OpenSession, stay: string, keepsakes: Keepsakes): Start {
  const [{ record, items, settings, levels, hen, standing }] = session.seats;
  return {
    kind: 'start',
    stay,
    seed: session.seed,
    record: { id: record.id, startedAt: record.startedAt, steps: stepsToShow(session) },
    items: items.filter(({ step = -1 }) => isOnScreen(record.steps[step])),
    games: [...session.games],
    settings,
    levels,
    hen,
    standing,
    keepsakes: flockToShow(keepsakes, dayOf(record)),
  };
}

/** The session as the client's screen runs it. `now` is by the therapist's clock, and `name` is a word such as "You". */
export function sessionFrom(
  { stay, seed, record, items, games, settings, levels, hen, standing }: Start,
  now: number,
  { name, henNames }: { name: string; henNames: OpenSession['henNames'] },
): OpenSession {
  const nameless = { ...record, clientId: stay, quickNotes: [], home: false };
  const seat = { number: 0, name, settings, levels, hen, standing, record: nameless, items };
  return takeUp({ visit: stay, seed, now, games, henNames, seats: [seat] });
}
