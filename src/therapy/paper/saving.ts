import { changedParts } from '../../storage/change';
import { deleteSession, isDeleted } from '../../storage/deleting';
import type { ItemParts } from '../../storage/records/itemParts';
import type { SessionItem, SessionRecord } from '../../storage/records/session';
import { orWarn } from '../../storage/saving';
import { saveSessions } from '../../storage/sessions';
import { localTimestamp } from '../../storage/time';
import type { OwnMeasure } from '../../storage/measures';
import { readPaper, withItems, type PaperRecords } from './records';
import { scoreOf } from './typedScore';
import { replacing, typedItems, typedSession, type ScoredGoal, type Service, type TypedScore } from './typedSession';
import { baselinesOn, isBlank, typedFor, visitsOn, type Visit } from './visits';

/** Where a row's entries go. */
export interface Slot {
  clientId: string;
  day: string;
  /** Which of the day's visits, from 0. */
  place: number;
  /** The session that the row shows. Without it, entries go into the one that is now in its place, or a new one. */
  sessionId?: string;
  /** What a new session starts with. */
  service?: Service;
}

export interface Entry {
  service?: Service;
  /** With no `score`, what was typed for the goal is taken out. */
  scored?: { goal: ScoredGoal; score: TypedScore | undefined };
  baseline?: boolean;
}

const read = ({ clientId, day }: Slot): Promise<PaperRecords> => readPaper(clientId, { from: day, to: day });

function visitIn(records: PaperRecords, slot: Slot, { baseline, scored }: Entry): Visit | undefined {
  const visits = withItems(records, (baseline ? baselinesOn : visitsOn)(records.sessions, slot.day));
  if (baseline) return visits.find(({ items }) => scored && typedFor(scored.goal, items).length > 0) ?? visits[0];
  return visits.find(({ session }) => session.id === slot.sessionId) ?? visits[slot.place];
}

/** Two tabs or devices that enter one visit come to the same id, so it is one session. A deleted id is never used again. */
async function freeId({ clientId, day }: Slot, { sessions }: PaperRecords, baseline?: boolean): Promise<string> {
  for (let number = 1; ; number++) {
    const id = `${baseline ? 'baseline' : 'typed'}-${clientId.slice(-60)}-${day}-${number}`;
    if (!sessions.some((session) => session.id === id) && !(await isDeleted(id))) return id;
  }
}

/** A baseline comes first in its day, and a further visit after those that the day has. */
function startOf({ day }: Slot, { sessions }: PaperRecords, baseline?: boolean): string {
  const moment = (time: string): number => new Date(`${day}T${time}`).getTime();
  const later = visitsOn(sessions, day).map(({ startedAt }) => Date.parse(startedAt) + 1000);
  const start = baseline ? moment('01:00') : Math.min(Math.max(moment('12:00'), ...later), moment('23:59:59.999'));
  return localTimestamp(new Date(start));
}

async function newRecord(slot: Slot, records: PaperRecords, baseline?: boolean): Promise<SessionRecord> {
  const { clientId, day, service } = slot;
  const [id, startedAt] = [await freeId(slot, records, baseline), startOf(slot, records, baseline)];
  const { items, ...record } = typedSession({ ...(!baseline && service), id, clientId, day, startedAt });
  return record;
}

/** Changes go in as corrections too, or an earlier correction of the item would hide them. */
function correctionsOf(before: readonly SessionItem[], after: readonly SessionItem[]): Record<string, ItemParts> {
  const known = new Map(before.map((item) => [item.id, item]));
  const changes = after.map((item) => [item.id, changedParts(known.get(item.id) ?? item, item)] as const);
  return Object.fromEntries(changes.filter(([, parts]) => Object.keys(parts).length > 0));
}

async function write(slot: Slot, entry: Entry): Promise<boolean> {
  const { service, scored, baseline } = entry;
  const records = await read(slot);
  const { session: before, items: had = [] } = visitIn(records, slot, entry) ?? {};
  const after = { ...(before ?? (await newRecord(slot, records, baseline))), ...service };
  const wanted = scored?.score ? typedItems(scored.goal, scored.score, after.startedAt, baseline) : [];
  const items = scored ? replacing(had, scored.goal, wanted) : [];
  const holdsScores = [...items, ...had.filter((old) => !items.some(({ id }) => id === old.id))].some(
    ({ withdrawn }) => !withdrawn,
  );
  if (!holdsScores && !after.minutes) {
    if (!before) return true;
    // A visit's record stays to be typed in again. With a new id it would count twice on a device that has the old one.
    if (baseline && isBlank({ ...before, tallies: [] })) return deleteSession(before.id);
  }
  await saveSessions([{ before, after, items, corrections: correctionsOf(had, items) }]);
  return true;
}

let last: Promise<unknown> = Promise.resolve();

/** Each entry waits for the one before, which may make or delete the session that it goes into. */
function inTurn(work: () => Promise<boolean>): Promise<boolean> {
  const turn = last.then(() => orWarn(work())).then(Boolean);
  last = turn;
  return turn;
}

/** Gives whether it was kept. */
export function saveEntry(slot: Slot, entry: Entry): Promise<boolean> {
  return inTurn(() => write(slot, entry));
}

/** Makes the score that was typed for a visit the goal's baseline, or the other way round. */
export function moveScore(slot: Slot, goal: ScoredGoal, measure: OwnMeasure, toBaseline: boolean): Promise<boolean> {
  return inTurn(async () => {
    const out = { scored: { goal, score: undefined }, baseline: !toBaseline };
    const score = scoreOf(measure, typedFor(goal, visitIn(await read(slot), slot, out)?.items ?? []));
    return !score || ((await write(slot, { scored: { goal, score }, baseline: toBaseline })) && write(slot, out));
  });
}

export function removeVisit(sessionId: string): Promise<boolean> {
  return inTurn(() => deleteSession(sessionId));
}
