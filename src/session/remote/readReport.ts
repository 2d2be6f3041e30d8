import * as v from 'valibot';
import { findActivity } from '../../activities/catalog';
import { nearestGrade, nearestLevel } from '../../activities/run/grade';
import { readMatch, writeMatch } from '../../game/match/record';
import { GAME, PATH } from '../../storage/item';
import { MEASURES } from '../../storage/measures';
import type { SavedGame } from '../../storage/records/game';
import { SessionItemSchema, type SessionItem, type SessionStep } from '../../storage/records/session';
import { gameIdOf, inOffsetOf, type OpenSession, type Played } from '../session';
import { isOnScreen, storedGrade } from '../steps';
import { MOST_ITEMS, type Report } from './messages';

// The client's device is not trusted. What it reports can only add to this session's steps on the screen.

const LONGEST_ITEM = 50_000;
/** What only the therapist's own hand can say of an item. */
const PlayedItemSchema = v.omit(SessionItemSchema, ['typed', 'baseline', 'withdrawn', 'markedCued']);

function suitsStep({ activity, medium, measure, level }: SessionItem, step: SessionStep | undefined): boolean {
  const known = findActivity(activity);
  const isPlanned = step?.activity === PATH ? known !== undefined : activity === step?.activity;
  const hasLevel = level === null || (known !== undefined && level === nearestLevel(known, level));
  const hasMeasure = measure === undefined || Object.hasOwn(MEASURES, measure);
  return isOnScreen(step) && isPlanned && medium === 'screen' && hasLevel && hasMeasure;
}

function readItem(session: OpenSession, stay: string, sent: unknown, now: number): SessionItem[] {
  const read = v.safeParse(PlayedItemSchema, sent);
  if (!read.success || JSON.stringify(read.output).length > LONGEST_ITEM) return [];
  const [{ record, items }] = session.seats;
  const item = read.output;
  const { id, step: at = -1 } = item;
  const earlier = items.find((other) => other.id === id);
  if (!suitsStep(item, record.steps[at]) || (earlier && earlier.step !== at)) return [];
  // Of an item that another screen played, the therapist's "Don't count" can still change this much.
  if (!id.startsWith(`${item.activity === GAME ? gameIdOf(session, at) : stay}-`))
    return earlier ? [{ ...earlier, counted: item.counted }] : [];
  const time = Math.min(Math.max(Date.parse(item.time) || now, Date.parse(record.startedAt)), now);
  return [{ ...item, time: inOffsetOf(record.startedAt, time) }];
}

function readGame(session: OpenSession, sent: SavedGame): SavedGame[] {
  const [{ record }] = session.seats;
  const isOurs = record.steps.some(({ activity }, at) => activity === GAME && gameIdOf(session, at) === sent.id);
  const match = isOurs ? readMatch(sent.match) : undefined;
  return match ? [{ id: sent.id, revision: match.revision, match: writeMatch(match), sessionIds: [record.id] }] : [];
}

function readStep(step: SessionStep, sent: Report['steps'][number] | undefined, longest: number): Partial<SessionStep> {
  if (!sent || !isOnScreen(step)) return {};
  const activity = findActivity(step.activity);
  const { level, dials } = sent.reached ?? {};
  return {
    status: sent.status === 'waiting' || step.status === 'done' ? step.status : sent.status,
    activeMs: Math.max(step.activeMs, Math.min(sent.activeMs, longest)),
    ...(activity && level !== undefined && { reached: storedGrade(nearestGrade(activity, level, dials)) }),
  };
}

/** The part of a report that can be filed. `now` is by the therapist's clock, and no item is later than that. */
export function readReport(session: OpenSession, report: Report, now: number): Played {
  const [{ record, items: filed }] = session.seats;
  const known = new Set(filed.map(({ id }) => id));
  let room = MOST_ITEMS - filed.length;
  const items = report.items
    .flatMap((item) => readItem(session, report.stay, item, Math.round(now)))
    .filter(({ id }) => known.has(id) || room-- > 0);
  const longest = Math.round(now - Date.parse(record.startedAt));
  const found = record.steps.flatMap(({ activity: id, finding }, at) => {
    const [activity, level] = [findActivity(id), report.levels[id]];
    const isFound = finding && report.steps[at]?.status === 'done';
    return isFound && activity && level !== undefined ? [[id, nearestLevel(activity, level)] as const] : [];
  });
  return {
    items,
    steps: record.steps.map((step, at) => readStep(step, report.steps[at], longest)),
    games: report.games.flatMap((game) => readGame(session, game)),
    levels: Object.fromEntries(found),
  };
}
