import { standingOf, type Standing } from '../../path/standing';
import { triesOf } from '../../path/tries';
import { advanceSession } from '../../session/advance';
import { newRecord, takeUp, timeOf, type OpenSession } from '../../session/session';
import { PATH } from '../../storage/item';
import type { Playtime } from '../../storage/playtimes';
import type { Player } from '../../storage/records/player';
import type { SessionRecord } from '../../storage/records/session';
import type { SessionEdit } from '../../storage/sessions';
import { dayOf } from '../../storage/tally';

export interface Start extends Pick<OpenSession, 'visit' | 'seed'> {
  /** Now, with the local offset. */
  readonly startedAt: string;
}

/** A playtime of one step. Until it has an item it is not stored. */
function openPlaytime({ record, items }: Playtime, standing: Standing, { visit, seed, startedAt }: Start): OpenSession {
  const now = Date.parse(startedAt);
  const seat = { number: 0, name: '', settings: {}, levels: {}, standing, record, items };
  return advanceSession(takeUp({ visit, seed, now, seats: [seat] }), { kind: 'open', at: 0, now });
}

function newPlaytime({ id, minutes }: Pick<Player, 'id' | 'minutes'>, { visit, startedAt }: Start): Playtime {
  const step = { activity: PATH, length: { unit: 'rounds', amount: Math.max(1, minutes) }, medium: 'screen' } as const;
  return { record: newRecord({ id: visit, clientId: id, startedAt }, [step]), items: [] };
}

/** When a grown-up last moved the player along the path, or 0. */
export function lastMovedAt({ placed }: Pick<Player, 'placed'>): number {
  return Math.max(0, ...Object.values(placed).map(({ time }) => Date.parse(time)));
}

/** Today's playtime where it was left, or else a new one. After a move it is new, or its earlier answers would undo the move. */
export function nextPlaytime(player: Player, playtimes: readonly Playtime[], start: Start): OpenSession {
  const fresh = newPlaytime(player, start);
  const movedAt = lastMovedAt(player);
  const isLeft = ({ record }: Playtime): boolean =>
    !record.endedAt &&
    dayOf(record) === dayOf(start) &&
    !(Date.parse(record.startedAt) < movedAt && movedAt <= Date.parse(start.startedAt)) &&
    record.steps[0]?.length.amount === fresh.record.steps[0]?.length.amount;
  const playtime = playtimes.findLast(isLeft) ?? fresh;
  const earlier = playtimes.flatMap((one) => (one === playtime ? [] : one.items));
  return openPlaytime(playtime, standingOf(player, triesOf(earlier)), start);
}

function recordOf(session: OpenSession): SessionRecord {
  const { record } = session.seats[0];
  return record.steps[0]?.status === 'done' ? { ...record, endedAt: timeOf(session) } : record;
}

/** What there is to save of the change between two states. */
export function editOf(before: OpenSession, after: OpenSession): SessionEdit | undefined {
  const [[was], [is]] = [before.seats, after.seats];
  if (is.items.length === 0 || (was.record === is.record && was.items === is.items)) return undefined;
  const saved = new Set(was.items);
  return {
    before: saved.size > 0 ? was.record : undefined,
    after: recordOf(after),
    items: is.items.filter((item) => !saved.has(item)),
  };
}
