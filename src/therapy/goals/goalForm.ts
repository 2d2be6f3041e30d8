import { findActivity } from '../../activities/catalog';
import { isLadder } from '../../activities/ids';
import type { GoalParts } from '../../storage/goal';
import { GAME } from '../../storage/item';
import { isSkillMeasure, MEASURES, type GoalMeasure } from '../../storage/measures';
import { hasHandTrials, measuresOf, mediaOf } from '../measures/offered';
import { ERRORS_COUNTED } from '../measures/skillFigures';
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

const FEWEST_ITEMS = 5;

/**
 * Some ladders have short runs, and one whole run of any level that the goal takes must be enough to count.
 * A count of errors needs half a run, or stopping early would meet the goal.
 */
function usualFewest(form: GoalForm): number {
  const { measure, lowestLevel } = form;
  const ladder = isLadder(form.activity) && findActivity(form.activity);
  if (!ladder) return measuresOf(form)[0] === 'accuracy' ? FEWEST_ITEMS : 1;
  const levels = ladder.levels
    .slice((lowestLevel ?? 1) - 1)
    .filter((dials) => !isSkillMeasure(measure) || ladder.reports?.(dials).includes(measure));
  const shortestRun = Math.min(...levels.map(({ items }) => items));
  return measure in ERRORS_COUNTED && levels.length > 0
    ? Math.ceil(shortestRun / 2)
    : Math.min(FEWEST_ITEMS, shortestRun);
}

/** The fewest items follow a change to the form, unless the therapist has set them. */
function withFewest(before: GoalForm, after: GoalForm): GoalForm {
  return before.fewestItems === usualFewest(before) ? { ...after, fewestItems: usualFewest(after) } : after;
}

/** A ladder's measure that only lower levels report takes the goal's lowest level away. */
export function withMeasure(form: GoalForm, measure: GoalMeasure): GoalForm {
  if (measure === form.measure) return form;
  const lowestLevel = isSkillMeasure(measure) && !measuresOf(form).includes(measure) ? null : form.lowestLevel;
  return withFewest(form, { ...form, measure, lowestLevel, criterion: MEASURES[measure].criterion.start });
}

/** A ladder's measure is kept only if some level from there up reports it. */
export function withLowestLevel(form: GoalForm, lowestLevel: number | null): GoalForm {
  const changed = withFewest(form, { ...form, lowestLevel });
  const measures = measuresOf(changed);
  return isSkillMeasure(form.measure) && !measures.includes(form.measure) ? withMeasure(changed, measures[0]) : changed;
}

/** Another activity or medium keeps the measure and the hand only if it records them too. */
export function withTask(form: GoalForm, task: Pick<GoalParts, 'activity' | 'medium'>): GoalForm {
  const medium = mediaOf(task.activity).includes(task.medium) ? task.medium : 'screen';
  const measures = measuresOf({ ...task, medium });
  const [main] = measures;
  const sameKind = form.activity !== '' && main === measuresOf(form)[0];
  const changed = {
    ...form,
    activity: task.activity,
    medium,
    hand: hasHandTrials({ ...task, medium }) ? form.hand : undefined,
    lowestLevel: task.activity === form.activity && medium === form.medium ? form.lowestLevel : null,
  };
  const measured = sameKind && measures.includes(form.measure) ? changed : withMeasure(changed, main);
  return sameKind ? withFewest(form, measured) : { ...measured, fewestItems: usualFewest(measured) };
}

/** No activity is chosen, so that none can come to score a goal unasked. */
export function newGoal(): GoalParts {
  return {
    activity: '',
    lowestLevel: null,
    medium: 'screen',
    measure: 'accuracy',
    criterion: MEASURES.accuracy.criterion.start,
    timing: 'direct',
    cueLimit: null,
    fewestItems: FEWEST_ITEMS,
    needed: 4,
    outOf: 5,
    from: null,
    by: localDay(90),
    countsHome: false,
  };
}

/** A new goal on what a link names, as `?activity=ID&level=N&medium=tiles`. What makes no sense is left out. */
export function linkedGoal(query: URLSearchParams): GoalParts {
  const [blank, id] = [newGoal(), query.get('activity') ?? ''];
  const activity = findActivity(id);
  if (!activity && id !== GAME) return blank;
  const level = Number(query.get('level'));
  const form = withTask(formOf(blank), { activity: id, medium: query.get('medium') === 'tiles' ? 'tiles' : 'screen' });
  return goalOf(withLowestLevel(form, activity?.levels[level - 1] ? level : null)) ?? blank;
}

export function formOf({ cueLimit, ...parts }: GoalParts): GoalForm {
  return {
    ...parts,
    criterion: parts.criterion ?? undefined,
    cueKind: cueLimit?.kind ?? null,
    mostCues: cueLimit?.most ?? 2,
  };
}

/** The goal that the form holds, unless a field is missing or at odds with another. */
export function goalOf({ cueKind, mostCues, ...form }: GoalForm): GoalParts | undefined {
  const { criterion, fewestItems, needed, outOf, from, by } = form;
  if (!form.activity || criterion === undefined || !fewestItems || !needed || !outOf || needed > outOf)
    return undefined;
  if (!by || !isDay(by) || (from !== null && (!isDay(from) || from > by))) return undefined;
  const cueLimit = cueKind && (mostCues === undefined ? undefined : { kind: cueKind, most: mostCues });
  if (cueLimit === undefined) return undefined;
  return { ...form, criterion, fewestItems, needed, outOf, cueLimit, wording: form.wording?.trim() || undefined };
}
