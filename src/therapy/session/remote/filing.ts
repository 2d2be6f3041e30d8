import { findActivity } from '../../../activities/catalog';
import { careFor, earnsCare, withCare } from '../../../activities/flock';
import { advanceSession } from '../../../session/advance';
import type { Directed } from '../../../session/remote/directing';
import type { Report } from '../../../session/remote/messages';
import { readReport } from '../../../session/remote/readReport';
import { itemsOfStep, takeUp, type OpenSession } from '../../../session/session';
import { DEFAULT_SETTINGS } from '../../../settings/schema';
import { newId } from '../../../storage/id';
import { PATH } from '../../../storage/item';
import { keepsakesOf, type Keepsakes } from '../../../storage/records/keepsakes';
import { clients } from '../../../storage/shelves';
import { dayOf } from '../../../storage/tally';
import { keepSession, readStored, seatsOf } from '../keeping';

const MOST_STACKED = 200;

function bestHeightIn({ seats: [{ items }] }: OpenSession): number {
  const heights = items.flatMap(({ activity, medium, values }) =>
    activity === 'stacking' && medium === 'screen' ? (values?.height ?? 0) : [],
  );
  return Math.floor(Math.min(MOST_STACKED, Math.max(0, ...heights)));
}

/** The hen that hatched on the other screen, and the best tower, are worked out here from what was filed. */
export function keepFlock(before: OpenSession, after: OpenSession): void {
  const [{ record, settings }] = after.seats;
  const day = dayOf(record);
  const change = (by: (kept: Keepsakes) => Partial<Keepsakes>): void =>
    void clients.update(record.clientId, (stored) => by(keepsakesOf(stored)));
  for (const [at, { activity, status }] of record.steps.entries()) {
    const hasEnded = status === 'done' && before.seats[0].record.steps[at]?.status !== 'done';
    const finished = activity === PATH ? 'playtime' : findActivity(activity) && 'run';
    if (
      hasEnded &&
      finished &&
      (settings.look ?? DEFAULT_SETTINGS.look) === 'playful' &&
      earnsCare(itemsOfStep(after, at))
    )
      change((kept) => withCare(kept, careFor(kept, finished, day), day));
  }
  const height = bestHeightIn(after);
  if (height > bestHeightIn(before)) change(({ bestTower }) => ({ bestTower: Math.max(bestTower, height) }));
}

/** Files a report in a session that is not on the screen. A session that has been deleted stays so. */
export async function fileInStored(recordId: string, report: Report, directed: Directed): Promise<void> {
  const stored = await readStored(recordId);
  const [seat] = await seatsOf(stored);
  if (!seat) return;
  const before = takeUp({ visit: newId(), seed: 0, now: 0, seats: [seat], games: stored.games, undated: true });
  const played = readReport(before, report, Math.max(before.now, Date.now()), directed, true);
  // What she has left out or put back on the summary stands.
  const items = played.items.map((item) => {
    const isCorrected = stored.seats[0]?.corrected?.[item.id]?.includes('counted');
    const { counted } = (isCorrected && seat.items.find(({ id }) => id === item.id)) || item;
    return { ...item, counted };
  });
  const after = advanceSession(before, { kind: 'played', played: { ...played, items }, now: before.now });
  keepFlock(before, after);
  await keepSession(before, after);
}
