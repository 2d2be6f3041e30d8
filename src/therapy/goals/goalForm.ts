import type { GoalMeasure, GoalParts } from '../../storage/goal';
import { GAME } from '../../storage/item';
import type { NumberLimits } from '../../words/typedNumber';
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

/** What can be typed as each measure's criterion, and the number that the field starts at. */
export const CRITERIA: Record<GoalMeasure, NumberLimits & { start: number }> = {
  accuracy: { min: 1, max: 100, start: 80 },
  'response-time': { min: 0.1, max: 600, start: 5 },
  'omissions-left': { min: 0, max: 100, whole: true, start: 1 },
  'omissions-right': { min: 0, max: 100, whole: true, start: 1 },
  'placement-error': { min: 0, max: 100, start: 10 },
  'angle-error': { min: 0, max: 180, start: 10 },
  height: { min: 1, max: 100, start: 6 },
  toppled: { min: 1, max: 100, whole: true, start: 8 },
  count: { min: 1, max: 1000, whole: true, start: 8 },
  drops: { min: 0, max: 100, whole: true, start: 1 },
  'cues-per-turn': { min: 0, max: 20, start: 0.5 },
  assistance: { min: 0, max: 5, whole: true, start: 1 },
};

const CONTINUOUS: Record<string, GoalMeasure[]> = {
  turning: ['angle-error', 'accuracy'],
  stacking: ['height', 'placement-error'],
  toppling: ['toppled', 'placement-error'],
};

/** The measures that an activity records, so that no goal is set which could never get a reading. */
export function measuresOf({
  activity,
  medium,
}: Pick<GoalParts, 'activity' | 'medium'>): [GoalMeasure, ...GoalMeasure[]] {
  const always = ['cues-per-turn', 'assistance'] as const;
  if (activity === GAME) return [...always];
  const [main, ...others] = CONTINUOUS[activity] ?? [];
  if (medium === 'tiles') return main ? ['count', 'drops', ...always] : ['accuracy', ...always];
  if (main) return [main, ...others, ...always];
  const sides = activity === 'number-finding' ? (['omissions-left', 'omissions-right'] as const) : [];
  return ['accuracy', 'response-time', ...sides, ...always];
}

export function withMeasure(form: GoalForm, measure: GoalMeasure): GoalForm {
  return measure === form.measure ? form : { ...form, measure, criterion: CRITERIA[measure].start };
}

/** Another activity or medium keeps the measure only if it has it too. */
export function withTask(form: GoalForm, task: Pick<GoalParts, 'activity' | 'medium'>): GoalForm {
  const medium = task.activity === GAME ? 'screen' : task.medium;
  const measures = measuresOf({ ...task, medium });
  const [main] = measures;
  const sameKind = main === measuresOf(form)[0];
  const changed = {
    ...form,
    activity: task.activity,
    medium,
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
    criterion: CRITERIA.accuracy.start,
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
