import type { Score } from '../activities/run/run';
import { isOwn, OWN, outcomeOf, type Item, type Outcome } from '../storage/item';
import { MEASURES, type OwnMeasure } from '../storage/measures';
import { ownMeasureOf } from '../storage/ownGoal';
import type { PlanStep } from '../storage/records/plan';
import type { SessionItem } from '../storage/records/session';
import type { OpenSession, OwnGoal, Seat } from './session';

export function goalsOfStep<Goal extends Pick<OwnGoal, 'activity'>>(
  { activity }: Pick<PlanStep, 'activity'>,
  goals: readonly Goal[] = [],
): Goal[] {
  return goals.filter((goal) => isOwn(goal) && (activity === OWN || goal.activity === activity));
}

/** The goals that a seat is tallied on now. There are none in any other kind of step. */
export function openGoals({ step }: OpenSession, { record, goals }: Seat): OwnGoal[] {
  const planned = step && record.steps[step.at];
  return planned ? goalsOfStep(planned, goals) : [];
}

const isInHand = ({ result, counted }: SessionItem): boolean => counted && result === 'unfinished';
export const isRunningClock = (item: SessionItem): boolean =>
  isInHand(item) && item.measure === 'own-time' && item.durationMs === 0;

/** The item that holds the cues which were logged for a goal's next try. */
export function waitingCues(
  { step }: OpenSession,
  { items }: Seat,
  { activity }: Pick<OwnGoal, 'activity'>,
): SessionItem | undefined {
  return items.findLast(
    (item) => item.activity === activity && item.step === step?.at && isInHand(item) && !item.measure,
  );
}

/** What a goal has come to in this session, over all its steps. */
export interface GoalTally {
  /** Its trials or values, oldest first. */
  readonly tries: readonly SessionItem[];
  readonly outcomes: Readonly<Record<Score, number>>;
  /** The count, the mean time or the most assistance. Trials have none. */
  readonly figure: number | undefined;
  /** Its `time` is when the clock was started. */
  readonly clock: SessionItem | undefined;
}

export function outcomesOf(items: readonly Item[]): Record<Score, number> {
  const having = (outcome: Outcome): number => items.filter((item) => outcomeOf(item) === outcome).length;
  return { right: having('independent'), cued: having('cued'), missed: having('missed') };
}

function figureOf(measure: OwnMeasure, tries: readonly Item[]): number | undefined {
  const { summary } = MEASURES[measure];
  const values = tries.flatMap(({ value }) => value ?? []);
  if (!summary || values.length === 0) return undefined;
  const sum = values.reduce((total, value) => total + value, 0);
  return { sum, mean: sum / values.length, greatest: Math.max(...values) }[summary];
}

export function tallyOf({ items }: Seat, goal: OwnGoal): GoalTally {
  const measure = ownMeasureOf(goal);
  const own = items.filter((item) => item.activity === goal.activity && (item.measure ?? 'accuracy') === measure);
  const tries = own
    .filter((item) => outcomeOf(item) !== 'not counted')
    .sort((a, b) => Date.parse(a.time) - Date.parse(b.time));
  return {
    tries,
    outcomes: outcomesOf(tries),
    figure: figureOf(measure, tries),
    clock: own.find(isRunningClock),
  };
}

/** It times the client and not the screen, so it runs on behind a dialog or another app. */
export const msOnClock = ({ time }: SessionItem, now: number): number =>
  Math.max(1, Math.round(now - Date.parse(time)));
