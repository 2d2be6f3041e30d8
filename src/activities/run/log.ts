import type { Item } from '../../storage/item';
import { ALONE, type Logged, type RunLog, type TherapistCue } from './run';

export const NO_CUES: Item['cues'] = { app: 0, verbal: 0, visual: 0, physical: 0 };

/** An item before it has a place in its run. */
export type NewItem = Omit<Item, 'id' | 'runId' | 'index' | 'activity' | 'cues' | 'counted'> &
  Partial<Pick<Item, 'counted'>> & { readonly hints?: number };

/** What the therapist can do to an item that has ended. */
export type Amendment = TherapistCue | 'count' | 'dont-count';

export const seatOf = (item: Pick<Item, 'seat'>): number => item.seat ?? ALONE;

/** The items that were played to an end, which are those that a run's length counts. */
export function endedItems<Filed extends Item>({ items }: { readonly items: readonly Filed[] }): Filed[] {
  return items.filter((item) => item.result !== 'unfinished');
}

export function isLongEnough(run: RunLog): boolean {
  return run.length !== null && endedItems(run).length >= run.length;
}

export function loggedFor(run: RunLog, seat: number): Logged {
  return run.logged[seat] ?? { cues: NO_CUES, counted: true };
}

export function hasCues({ cues }: Pick<Item, 'cues'>): boolean {
  return Object.values(cues).some((given) => given > 0);
}

export function withCue<Cued extends Pick<Item, 'cues'>>(cued: Cued, cue: TherapistCue | 'app'): Cued {
  return { ...cued, cues: { ...cued.cues, [cue]: cued.cues[cue] + 1 } };
}

export function withCuesOf<Cued extends Pick<Item, 'cues'>>(cued: Cued, other: Pick<Item, 'cues'>): Cued {
  const sum = (cue: keyof Item['cues']): number => cued.cues[cue] + other.cues[cue];
  return {
    ...cued,
    cues: { app: sum('app'), verbal: sum('verbal'), visual: sum('visual'), physical: sum('physical') },
  };
}

export function withAmendment<Amended extends Pick<Item, 'cues' | 'counted'>>(
  item: Amended,
  change: Amendment,
): Amended {
  return change === 'count' || change === 'dont-count'
    ? { ...item, counted: change === 'count' }
    : withCue(item, change);
}

export function toggleCounted<Counted extends Pick<Item, 'counted'>>(item: Counted): Counted {
  return { ...item, counted: !item.counted };
}

/** Changes an item that is filed already or, without one, what is logged for the seat's next. */
export function amend<Log extends RunLog>(
  run: Log,
  seat: number,
  filed: Item | undefined,
  change: <Changed extends Logged>(logged: Changed) => Changed,
): Log {
  if (!filed) return { ...run, logged: { ...run.logged, [seat]: change(loggedFor(run, seat)) } };
  return { ...run, items: run.items.map((item) => (item.id === filed.id ? change(item) : item)) };
}

/** Ids count each seat's items apart, so that an item which is saved while in hand keeps its id, whoever ends one first. */
export function nextId({ plan: { runId }, items }: RunLog, seat?: number): string {
  const ofSeat = items.filter((other) => seatOf(other) === (seat ?? ALONE)).length;
  return seat === undefined ? `${runId}-${ofSeat}` : `${runId}-${seat}-${ofSeat}`;
}

/** Files an item, with what was logged for its seat. */
export function file<Log extends RunLog>(run: Log, { hints = 0, ...item }: NewItem): Log {
  const { runId, activity } = run.plan;
  const seat = seatOf(item);
  const { cues, counted } = loggedFor(run, seat);
  const filed: Item = {
    id: nextId(run, item.seat),
    runId,
    index: run.items.length,
    activity,
    counted,
    ...item,
    cues: { ...cues, app: cues.app + hints },
  };
  const { [seat]: _used, ...logged } = run.logged;
  return { ...run, items: [...run.items, filed], logged };
}
