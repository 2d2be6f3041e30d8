import type { GoalParts } from '../../storage/goal';
import { isOwn } from '../../storage/item';
import { goesEitherWay, MEASURES, type OwnMeasure } from '../../storage/measures';
import { ownGoal, ownMeasureOf } from '../../storage/ownGoal';
import { readTypedNumber, type TypedNumber } from '../../words/typedNumber';
import { readTypedTime } from '../../words/typedTime';
import { isDay } from '../workspace/days';
import { formOf, goalOf, newGoal, type GoalForm } from './goalForm';
import type { WordedCriterion } from './wordedCriterion';

export const SCORERS = ['therapist', 'activity'] as const;
export type Scorer = (typeof SCORERS)[number];

/** The whole form. Her own parts lie beside an activity's, so that changing her mind about the scorer loses neither. */
export interface GoalDraft extends GoalForm {
  scorer: Scorer | undefined;
  ownMeasure: OwnMeasure | undefined;
  /** Her own criterion as it is typed. It may be empty. */
  aim: string;
  fewestTrials: number | undefined;
}

/** An imported goal has trials only for want of a choice, so tallying them settles nothing. */
export function settledMeasure(goal: GoalParts): OwnMeasure | undefined {
  return goal.measure !== 'accuracy' ? ownMeasureOf(goal) : undefined;
}

function typedAim({ measure, criterion }: Pick<GoalParts, 'measure' | 'criterion'>): string {
  if (criterion === null) return '';
  if (measure !== 'own-time' || criterion < 60 || !Number.isInteger(criterion)) return String(criterion);
  return `${Math.floor(criterion / 60)}:${String(criterion % 60).padStart(2, '0')}`;
}

export function draftOf(goal: GoalParts): GoalDraft {
  const form = formOf(goal);
  if (!isOwn(goal))
    return { ...form, scorer: goal.activity ? 'activity' : undefined, ownMeasure: undefined, aim: '', fewestTrials: 1 };
  const { activity, medium, measure, criterion, fewestItems } = formOf(newGoal());
  const own = { ownMeasure: ownMeasureOf(goal), aim: typedAim(goal), fewestTrials: goal.fewestItems };
  return { ...form, activity, medium, measure, criterion, fewestItems, scorer: 'therapist', ...own };
}

/** A criterion means nothing by another measure, so it goes. The stored one comes back with its measure. */
export function withOwnMeasure(draft: GoalDraft, ownMeasure: OwnMeasure, stored?: GoalDraft): GoalDraft {
  if (ownMeasure === draft.ownMeasure) return draft;
  const { aim, better } = stored?.ownMeasure === ownMeasure ? stored : { aim: '', better: undefined };
  return { ...draft, ownMeasure, aim, better };
}

export function withCriterion(
  draft: GoalDraft,
  { measure, criterion, fewestItems, ...parts }: WordedCriterion,
): GoalDraft {
  const aim = typedAim({ measure, criterion });
  return { ...withOwnMeasure(draft, measure), ...parts, aim, fewestTrials: fewestItems ?? draft.fewestTrials };
}

export function readAim(measure: OwnMeasure, aim: string): TypedNumber {
  return (measure === 'own-time' ? readTypedTime : readTypedNumber)(aim, MEASURES[measure].criterion);
}

/** The parts that do not depend on who scores a goal. */
type Kept = Pick<GoalParts, 'wording' | 'needed' | 'outOf' | 'from' | 'by'>;

/** A goal as one that the therapist scores, with no criterion. It is laid over the stored goal, whose rating and comment stay. */
export function asOwn(goal: Kept, id: string, measure: OwnMeasure): GoalParts {
  const { wording, needed, outOf, from, by } = goal;
  const { id: _id, ...blank } = ownGoal(id, wording?.trim() ?? '');
  return { ...blank, needed, outOf, from, by, measure, hand: undefined };
}

/** What the therapist has still to answer, where no field says so by itself. */
export function unanswered(draft: GoalDraft): 'wording' | 'measure' | 'better' | undefined {
  const { scorer, wording, ownMeasure, aim, better } = draft;
  if (scorer !== 'therapist') return undefined;
  if (!wording?.trim()) return 'wording';
  if (!ownMeasure) return 'measure';
  return goesEitherWay(ownMeasure) && aim.trim() && !better ? 'better' : undefined;
}

/**
 * Why the target date cannot stand. With no start date, one that is set now cannot be before today.
 * `savedBy` is the date that the goal already has, which may have passed since.
 */
export function dateProblem(
  { from, by, scorer }: GoalDraft,
  today: string,
  savedBy?: string | null,
): 'needsDate' | 'beforeStart' | 'beforeToday' | undefined {
  if (by === null) return scorer === 'activity' ? 'needsDate' : undefined;
  if (!isDay(by)) return 'needsDate';
  if (from !== null) return by < from ? 'beforeStart' : undefined;
  return by < today && by !== savedBy ? 'beforeToday' : undefined;
}

/** The goal that the form holds, unless a field is missing or at odds with another. `id` is the goal's. */
export function goalOfDraft(draft: GoalDraft, id: string): GoalParts | undefined {
  const { scorer, ownMeasure: measure, aim, fewestTrials, ...form } = draft;
  if (scorer === 'activity') return goalOf({ ...form, name: undefined, better: undefined, cuedCounts: undefined });
  if (!scorer || !measure || unanswered(draft)) return undefined;

  const { needed, outOf } = form;
  const typed = readAim(measure, aim);
  const criterion = 'value' in typed ? typed.value : typed.problem === 'empty' ? null : undefined;
  const fewestItems = measure === 'accuracy' ? fewestTrials : 1;
  if (criterion === undefined || !fewestItems || !needed || !outOf || needed > outOf) return undefined;
  if (form.from !== null && !isDay(form.from)) return undefined;
  return {
    ...asOwn({ ...form, needed, outOf }, id, measure),
    criterion,
    fewestItems,
    name: form.name?.trim() || undefined,
    better: goesEitherWay(measure) ? form.better : undefined,
    cuedCounts: (measure === 'accuracy' && form.cuedCounts) || undefined,
  };
}
