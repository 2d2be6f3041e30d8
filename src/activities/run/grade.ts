import type { Settings } from '../../settings/schema';
import type { Activity, Dials, DialValue, BoardLimits } from '../contract';
import { ACTIVITIES_AND_LADDERS } from '../catalog';
import type { Grade } from './run';

export function nearestLevel(activity: Activity, level: number): number {
  return Math.min(activity.levels.length, Math.max(1, Math.round(level) || 1));
}

/** The first level that has right and wrong answers, or 0 if none has. */
export function firstAnsweredLevel({ measures, levels }: Activity): number {
  return 1 + levels.findIndex((dials) => !measures?.(dials).length);
}

/** Whether most of the activity's levels are trials for the hands, which have no right answer. */
export function isForHands({ measures, levels }: Activity): boolean {
  return levels.filter((dials) => measures?.(dials).length).length > levels.length / 2;
}

const FIRST_LEVELS: Record<Settings['firstLevel'], number> = { easiest: 1, school: 3, adult: 5 };

/** Where someone starts who has no level of their own yet. Age says nothing of hands, so their tasks start at 1. */
export function startingLevel(activity: Activity, firstLevel: Settings['firstLevel'] = 'easiest'): number {
  return isForHands(activity) ? 1 : FIRST_LEVELS[firstLevel];
}

export function dialsOf(activity: Activity, { level, changes }: Grade): Dials {
  return { ...activity.levels[nearestLevel(activity, level) - 1], ...changes } as Dials;
}

/** These say how long a run is, who plays it and what suits them, not how hard a board is. */
const FRAMING = [
  'items',
  ...ACTIVITIES_AND_LADDERS.flatMap(({ sharing, framing = [] }) => [...framing, ...(sharing?.dials ?? [])]),
];

/** The dials of difficulty that differ between two settings. */
export function changedDials(from: Dials, to: Dials): string[] {
  return Object.keys(to).filter((dial) => !FRAMING.includes(dial) && from[dial] !== to[dial]);
}

export function fitGrade(activity: Activity, grade: Grade, limits: BoardLimits): { dials: Dials; fitted: boolean } {
  const wanted = dialsOf(activity, grade);
  const dials = activity.fit(wanted, limits);
  return { dials, fitted: changedDials(wanted, dials).length > 0 };
}

/** The level that a board is filed under: none, unless it was played just as that level is set. */
export function filedLevel(activity: Activity, { level }: Grade, played: Dials): number | null {
  return changedDials(dialsOf(activity, { level }), played).length > 0 ? null : level;
}

/** One level up or down. A dial set by hand stays, unless the two levels differ in it. */
export function stepGrade(activity: Activity, grade: Grade, by: 1 | -1): Grade {
  const level = nearestLevel(activity, grade.level + by);
  if (level === grade.level) return grade;
  const moved = changedDials(dialsOf(activity, { level: grade.level }), dialsOf(activity, { level }));
  const kept = Object.entries(grade.changes ?? {}).filter(([dial]) => !moved.includes(dial));
  return { level, changes: Object.fromEntries(kept) };
}

/** Where automatic levels lead. They step over a level that needs reading, unless the dials in hand need it too. */
export function automaticGrade(activity: Activity, grade: Grade, by: 1 | -1): Grade {
  const needsReading = (some: Grade): boolean => activity.needsReading?.(dialsOf(activity, some)) ?? false;
  let next = stepGrade(activity, grade, by);
  while (needsReading(next) && !needsReading(grade)) {
    const further = stepGrade(activity, next, by);
    if (further.level === next.level) return grade;
    next = further;
  }
  return next;
}

/** The grade with the dials of `from` that say who plays, which no change of level touches. */
export function keepSharing(activity: Activity, grade: Grade, from: Grade['changes'] = {}): Grade {
  const kept = Object.entries(from).filter(([dial]) => activity.sharing?.dials.includes(dial));
  return { level: grade.level, changes: { ...grade.changes, ...Object.fromEntries(kept) } };
}

export function sameGrade(activity: Activity, a: Grade, b: Grade): boolean {
  const [ours, theirs] = [dialsOf(activity, a), dialsOf(activity, b)];
  return a.level === b.level && Object.keys(ours).every((dial) => ours[dial] === theirs[dial]);
}

function nearestValue(values: readonly DialValue[], text: string): DialValue | undefined {
  const written = text.trim().toLowerCase();
  const spellings = [written, { on: 'true', off: 'false', yes: 'true', no: 'false' }[written]];
  const exact = values.find((value) => spellings.includes(String(value).toLowerCase()));
  const number = written === '' ? NaN : Number(written);
  if (exact !== undefined || Number.isNaN(number)) return exact;
  const distance = (value: number): number => Math.abs(value - Math.max(-1e6, Math.min(1e6, number)));
  return values.filter((value) => typeof value === 'number').sort((a, b) => distance(a) - distance(b))[0];
}

/** The nearest valid grade to one from a link, a plan or a file. What makes no sense is left out. */
export function nearestGrade(activity: Activity, level: number, named: Readonly<Record<string, unknown>> = {}): Grade {
  const changes = Object.entries(activity.dials).flatMap(([dial, values]) => {
    const value = named[dial] === undefined ? undefined : nearestValue(values, String(named[dial]));
    return value === undefined ? [] : [[dial, value] as const];
  });
  return { level: nearestLevel(activity, level), changes: Object.fromEntries(changes) };
}
