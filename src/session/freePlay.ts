import type { Activity } from '../activities/contract';
import { canFindLevel } from '../activities/run/finding';
import { automaticGrade, dialsOf, nearestGrade, startingLevel } from '../activities/run/grade';
import { automaticStep } from '../activities/run/onScreen';
import { activityOf, type Grade, type Run } from '../activities/run/run';
import type { Settings } from '../settings/schema';
import type { SessionItem } from '../storage/records/session';
import { advanceSession } from './advance';
import { newRecord, takeUp, type OpenSession, type Seat } from './session';
import { storedGrade } from './steps';

/** One run without a client: a grade for each person, and how it starts. */
export interface FreePlay {
  readonly grades: readonly [Grade, ...Grade[]];
  readonly automatic: boolean;
  readonly example: boolean;
  readonly finding?: boolean;
  /** What each person had played before a reload. */
  readonly items?: readonly (readonly SessionItem[])[];
}

/** Whether the link sets the run's difficulty, which then neither moves by itself nor is remembered. */
export function namesGrade(activity: Activity, query: URLSearchParams): boolean {
  return ['level', 'players', ...Object.keys(activity.dials)].some((key) => query.has(key));
}

/** `level=find` is Finding a level. */
export const asksToFind = (activity: Activity, query: URLSearchParams): boolean =>
  query.get('level')?.trim().toLowerCase() === 'find' && canFindLevel(activity);

/** `players=1,4` seats two people, at levels 1 and 4. A link that only says how to play together seats two alike. */
function linkedGrades(activity: Activity, query: URLSearchParams): FreePlay['grades'] {
  const named = Object.fromEntries(query);
  const common = nearestGrade(activity, Number(query.get('level')), named);
  const { sharing } = activity;
  if (!sharing) return [common];
  const dials = dialsOf(activity, common);
  const [first, ...others] = (query.get('players')?.split(',') ?? [])
    .slice(0, sharing.mostSeats)
    .map((level) => nearestGrade(activity, Number(level), named));
  if (!first || others.length === 0) {
    return Object.entries(sharing.alone).every(([dial, value]) => dials[dial] === value) ? [common] : [common, common];
  }
  return sharing.sharesQuestion(dials, others.length + 1) ? [common, ...others.map(() => common)] : [first, ...others];
}

const SCHOOL_AGE = 6;

/** A player of school age starts at a school child's level, unless the settings name a higher one. */
export function firstLevelAt(age: number | undefined, set: Settings['firstLevel']): Settings['firstLevel'] {
  return set === 'easiest' && (age ?? 0) >= SCHOOL_AGE ? 'school' : set;
}

/** The run that an address asks for. What makes no sense in it becomes the nearest valid value. */
export function linkedPlay(
  activity: Activity,
  query: URLSearchParams,
  remembered?: Grade & { readonly automatic: boolean },
  firstLevel?: Settings['firstLevel'],
): FreePlay {
  const level = remembered?.level ?? startingLevel(activity, firstLevel);
  if (asksToFind(activity, query)) return { grades: [{ level }], automatic: false, example: false, finding: true };
  if (namesGrade(activity, query)) return { grades: linkedGrades(activity, query), automatic: false, example: false };
  const own = Object.entries(remembered?.changes ?? {}).filter(([dial]) => !activity.sharing?.dials.includes(dial));
  return {
    grades: [nearestGrade(activity, level, Object.fromEntries(own))],
    automatic: remembered?.automatic ?? true,
    example: !remembered && !query.has('seed'),
  };
}

/**
 * The grade to remember once a run has gone from `before` to `after`. A level that a child chose is only for that run.
 * Her own moves one step when she does well at a level that is as hard, or stumbles at one that is as easy.
 */
export function earnedGrade(own: Grade, before: Run, after: Run): Grade {
  const by = automaticStep(before);
  const moved = by === Math.sign(after.grade.level - before.grade.level);
  return by && moved && by * (before.grade.level - own.level) >= 0 ? automaticGrade(activityOf(after), own, by) : own;
}

/** A session of one step, which is open at once and whose records nobody keeps. */
export function freeSession(
  activity: Activity,
  { grades, items, finding, ...options }: FreePlay,
  start: Pick<OpenSession, 'visit' | 'seed' | 'now'>,
): OpenSession {
  const startedAt = new Date(start.now).toISOString();
  const seats = grades.map((grade, number): Seat => {
    const step = {
      activity: activity.id,
      ...storedGrade(grade),
      ...(finding && { finding }),
      medium: 'screen',
    } as const;
    const record = newRecord({ id: `${start.visit}-${number}`, clientId: start.visit, startedAt }, [
      { ...step, length: { unit: 'rounds', amount: 1 } },
    ]);
    return { number, name: String(number + 1), settings: {}, levels: {}, record, items: items?.[number] ?? [] };
  });
  const session = takeUp({ ...start, ...options, undated: true, seats: seats as [Seat, ...Seat[]] });
  return advanceSession(session, { kind: 'open', at: 0, now: start.now });
}
