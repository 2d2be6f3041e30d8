import { newId, seedFrom } from '../../storage/id';
import type { Activity } from '../contract';
import { nearestGrade } from '../run/grade';
import type { RunPlan } from '../run/run';
import type { Remembered } from './remembered';

const MOST_SEATS = 4;

export function canBeShared(activity: Activity): boolean {
  return 'together' in activity.dials;
}

/** `players=1,4` seats two people, at levels 1 and 4. */
function linkedSeats(activity: Activity, query: URLSearchParams): RunPlan['seats'] {
  const levels = query.get('players')?.split(',').slice(0, MOST_SEATS) ?? [];
  if (!canBeShared(activity) || levels.length < 2) return undefined;
  const named = Object.fromEntries(query);
  return levels.map((level, seat) => ({ ...nearestGrade(activity, Number(level), named), name: String(seat + 1) }));
}

/** Whether the link sets the run's difficulty, which then neither moves by itself nor is remembered. */
export function namesGrade(activity: Activity, query: URLSearchParams): boolean {
  return ['level', 'players', ...Object.keys(activity.dials)].some((key) => query.has(key));
}

/** The run that an address asks for. What makes no sense in it becomes the nearest valid value. */
export function linkedPlan(activity: Activity, query: URLSearchParams, remembered?: Remembered): RunPlan {
  const named = namesGrade(activity, query);
  const grade = named
    ? nearestGrade(activity, Number(query.get('level')), Object.fromEntries(query))
    : nearestGrade(activity, remembered?.level ?? 1, remembered?.changes);
  const seats = linkedSeats(activity, query);
  return {
    ...grade,
    ...(seats && { seats, items: Infinity }),
    activity,
    runId: newId(),
    seed: seedFrom(query.get('seed')),
    automatic: !named && (remembered?.automatic ?? true),
    example: !remembered && !named && !query.has('seed'),
  };
}
