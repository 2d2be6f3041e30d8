import { advanceSession } from '../../session/advance';
import { newRecord, takeUp, type Seat, type SessionEvent } from '../../session/session';
import { newId } from '../../storage/id';
import type { PlanStep } from '../../storage/records/plan';
import type { SessionDraft } from '../../storage/sessions';
import { localTimestamp } from '../../storage/time';
import { seededRandom } from '../../tiles/random';
import { typedSession } from '../paper/typedSession';
import { momentOn, pastVisits } from './calendar';
import { GROUP } from './profiles';
import type { Sample } from './visits';

const CALLS = 10;
const CALL_MS = 20_000;
const STEP: PlanStep = { activity: 'i-spy', level: 2, length: { unit: 'items', amount: CALLS }, medium: 'tiles' };

/** One session with real tiles, scored through the real session step. */
function playTogether(members: readonly Sample[], week: number, day: string): SessionDraft[] {
  const [groupId, start, random] = [newId(), momentOn(day, GROUP.hour), seededRandom(GROUP.weekday, week)];
  const startedAt = localTimestamp(new Date(start));
  const [first, ...others] = members.map(({ clientId, profile: { letter, settings } }, seat): Seat => ({
    number: seat,
    name: letter,
    settings,
    levels: {},
    items: [],
    record: newRecord({ id: newId(), clientId, groupId, seat, startedAt }, [STEP]),
  }));
  if (!first) return [];
  let session = takeUp({ visit: newId(), seed: week, now: start, seats: [first, ...others] });
  const send = (event: SessionEvent, now = session.now + CALL_MS): void => {
    session = advanceSession(session, { ...event, now });
  };

  send({ kind: 'open', at: 0 });
  send({ kind: 'run', event: { kind: 'ready' } });
  for (let call = 0; call < CALLS; call++) {
    for (const [seat, { profile }] of members.entries()) {
      const luck = 100 * random.float() - (profile.inGroup?.[week] ?? 100);
      const score = luck < 0 ? 'right' : luck < 25 ? 'cued' : 'missed';
      if (score === 'cued') send({ kind: 'cue', cue: 'verbal', seat });
      send({ kind: 'run', event: { kind: 'score', score, seat } });
    }
  }
  send({ kind: 'close' });
  send({ kind: 'end' }, start + GROUP.minutes * 60_000);
  return session.seats.map(({ record, items }) => ({ ...record, items, minutes: GROUP.minutes, service: 'group' }));
}

/** The group's visits. The latest used real tiles, and those before them were logged with no activity. */
export function groupVisits(members: readonly Sample[], today: string): SessionDraft[] {
  const weeks = members[0]?.profile.inGroup?.length ?? 0;
  return pastVisits(GROUP.weekday, today).flatMap((day, ago) =>
    ago < weeks
      ? playTogether(members, weeks - 1 - ago, day)
      : members.map(({ clientId }) =>
          typedSession({ id: newId(), clientId, day, minutes: GROUP.minutes, service: 'group' }),
        ),
  );
}
