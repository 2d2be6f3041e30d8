import * as v from 'valibot';
import { findActivity } from '../../activities/catalog';
import { nearestGrade, nearestLevel } from '../../activities/run/grade';
import { readMatch, writeMatch } from '../../game/match/record';
import { GAME, PATH } from '../../storage/item';
import { MEASURES } from '../../storage/measures';
import type { SavedGame } from '../../storage/records/game';
import { SessionItemSchema, type SessionItem, type SessionStep } from '../../storage/records/session';
import { savedGameOf } from '../gameStep';
import { gameIdOf, inOffsetOf, type OpenSession, type Played } from '../session';
import { isOnScreen, storedGrade } from '../steps';
import { withUnheard } from './amendments';
import type { Directed, Revisions } from './directing';
import { MOST_ITEMS, type Order, type Report } from './messages';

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

/** Figures are looked up by an item's dials, so each must be one that the activity knows. A fitted number can be any. */
function knownDials({ activity: id, dials }: SessionItem): SessionItem['dials'] {
  const activity = findActivity(id);
  const mended = Object.entries(activity?.levels[0] ?? {}).filter(([dial, usual]) => {
    const [value, values = [usual]] = [dials[dial], activity?.dials[dial]];
    return !values.some((known) => known === value || (typeof known === 'number' && typeof value === 'number'));
  });
  return { ...dials, ...Object.fromEntries(mended) };
}

function readItem(session: OpenSession, stay: string, sent: unknown, now: number, unheard: Order[]): SessionItem[] {
  const read = v.safeParse(PlayedItemSchema, sent);
  if (!read.success || JSON.stringify(read.output).length > LONGEST_ITEM) return [];
  const [{ record, items }] = session.seats;
  const item = withUnheard(read.output, unheard);
  const { id, step: at = -1 } = item;
  const earlier = items.find((other) => other.id === id);
  if (!suitsStep(item, record.steps[at]) || (earlier && earlier.step !== at)) return [];
  // Of an item that another screen played, the therapist's "Don't count" can still change this much.
  if (!id.startsWith(`${item.activity === GAME ? gameIdOf(session, at) : stay}-`))
    return earlier ? [{ ...earlier, counted: item.counted }] : [];
  const time = Math.min(Math.max(Date.parse(item.time) || now, Date.parse(record.startedAt)), now);
  return [{ ...item, dials: knownDials(item), time: inOffsetOf(record.startedAt, time) }];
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

/** The steps whose game has been played on, by some other screen, since the one that reports last had it. */
function divergedSteps(session: OpenSession, had: Revisions): number[] {
  const games = [savedGameOf(session), ...session.games];
  return session.seats[0].record.steps.flatMap((_, at) => {
    const game = games.find((one) => one?.id === gameIdOf(session, at));
    return game && !had[game.id]?.includes(game.revision) ? [at] : [];
  });
}

/**
 * The part of a report that can be filed. `now` is by the therapist's clock, and no item is later than that.
 * The turns of a screen that `hasLeft` the session must not replace those that were played since.
 */
export function readReport(
  session: OpenSession,
  report: Report,
  now: number,
  { orders, revisions }: Directed,
  hasLeft: boolean,
): Played {
  const [{ record, items: filed }] = session.seats;
  const diverged = hasLeft ? divergedSteps(session, revisions) : [];
  const unheard = orders.filter(({ number }) => number > report.obeyed);
  const known = new Set(filed.map(({ id }) => id));
  let room = MOST_ITEMS - filed.length;
  const items = report.items
    .flatMap((item) => readItem(session, report.stay, item, Math.round(now), unheard))
    .filter(({ step = -1 }) => !diverged.includes(step))
    .filter(({ id }) => known.has(id) || room-- > 0);
  const longest = Math.round(now - Date.parse(record.startedAt));
  const found = record.steps.flatMap(({ activity: id, finding, status }, at) => {
    const [activity, level] = [findActivity(id), report.levels[id]];
    // Only once, so that a later report cannot undo a level that she has set since.
    const isFound = finding && status !== 'done' && report.steps[at]?.status === 'done';
    return isFound && activity && level !== undefined ? [[id, nearestLevel(activity, level)] as const] : [];
  });
  return {
    items,
    steps: record.steps.map((step, at) =>
      readStep(step, diverged.includes(at) ? undefined : report.steps[at], longest),
    ),
    games: report.games
      .filter(({ id }) => !diverged.some((at) => gameIdOf(session, at) === id))
      .flatMap((game) => readGame(session, game)),
    levels: Object.fromEntries(found),
  };
}
