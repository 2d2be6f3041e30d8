import type { GoalParts } from '../../storage/goal';
import { GAME } from '../../storage/item';
import { MEASURES, type GoalMeasure } from '../../storage/measures';
import { hasHandTrials, measuresOf } from '../measures/offered';
import { isDay, localDay } from '../workspace/days';

/** A goal while it is typed: a number is missing while its field holds none. */
export interface GoalForm extends Omit<GoalParts, 'criterion' | 'fewestItems' | 'needed' | 'outOf' | 'cueLimit'> {
  criterion: number | undefined;
  fewestItems: number | undefined;
  needed: number | undefined;
  outOf: number | undefined;
  cueKind: NonNullable<GoalParts['cueLimit']>['kind'] | null;
  mostCues: number | undefined;
}

export function withMeasure(form: GoalForm, measure: GoalMeasure): GoalForm {
  return measure === form.measure ? form : { ...form, measure, criterion: MEASURES[measure].criterion.start };
}

/** Another activity or medium keeps the measure and the hand only if it records them too. */
export function withTask(form: GoalForm, task: Pick<GoalParts, 'activity' | 'medium'>): GoalForm {
  const medium = task.activity === GAME ? 'screen' : task.medium;
  const measures = measuresOf({ ...task, medium });
  const [main] = measures;
  const sameKind = main === measuresOf(form)[0];
  const changed = {
    ...form,
    activity: task.activity,
    medium,
    hand: hasHandTrials({ ...task, medium }) ? form.hand : undefined,
    lowestLevel: task.activity === form.activity && medium === form.medium ? form.lowestLevel : null,
    fewestItems: sameKind ? form.fewestItems : main === 'accuracy' ? 5 : 1,
  };
  return sameKind && measures.includes(form.measure) ? changed : withMeasure(changed, main);
}

export function newGoal(): GoalParts {
  return {
    activity: 'i-spy',
    lowestLevel: null,
    medium: 'screen',
    measure: 'accuracy',
    criterion: MEASURES.accuracy.criterion.start,
    timing: 'direct',
    cueLimit: null,
    fewestItems: 5,
    needed: 4,
    outOf: 5,
    from: null,
    by: localDay(90),
    countsHome: false,
  };
}

export function formOf({ cueLimit, ...parts }: GoalParts): GoalForm {
  return { ...parts, cueKind: cueLimit?.kind ?? null, mostCues: cueLimit?.most ?? 2 };
}

/** The goal that the form holds, unless a field is missing or at odds with another. */
export function goalOf({ cueKind, mostCues, ...form }: GoalForm): GoalParts | undefined {
  const { criterion, fewestItems, needed, outOf, from, by } = form;
  if (criterion === undefined || !fewestItems || !needed || !outOf || needed > outOf) return undefined;
  if (!isDay(by) || (from !== null && (!isDay(from) || from > by))) return undefined;
  const cueLimit = cueKind && (mostCues === undefined ? undefined : { kind: cueKind, most: mostCues });
  if (cueLimit === undefined) return undefined;
  return { ...form, criterion, fewestItems, needed, outOf, cueLimit, wording: form.wording?.trim() || undefined };
}
