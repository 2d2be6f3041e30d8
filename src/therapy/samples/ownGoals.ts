import type { TFunction } from 'i18next';
import type { GoalParts } from '../../storage/goal';
import { newId } from '../../storage/id';
import { isOwnValue } from '../../storage/measures';
import { ownGoal } from '../../storage/ownGoal';
import type { TypedScore } from '../paper/typedSession';
import { addDays } from '../workspace/days';

/** A goal that the therapist scores, and how it went. */
interface OwnCourse {
  parts: Partial<GoalParts>;
  /** The baseline and then each visit's, up to the latest. For trials, how many of ten were right without a cue. */
  figures: readonly number[];
}

const TRIALS = 10;

const OWN_COURSES = {
  handwriting: {
    parts: { measure: 'accuracy', criterion: 80, rating: 'sufficient' },
    figures: [3, 4, 4, 5, 6, 5, 7, 8, 7, 8],
  },
  pegs: { parts: { measure: 'own-count', criterion: 15, better: 'higher' }, figures: [6, 7, 9, 8, 10, 11, 13, 12, 15] },
  buttons: {
    parts: { measure: 'own-time', criterion: 45, better: 'lower', needed: 3, outOf: 3 },
    figures: [110, 98, 90, 74, 78, 61, 55],
  },
  coat: { parts: { measure: 'own-assistance', criterion: 2, needed: 3, outOf: 3 }, figures: [4, 4, 3, 3, 3, 2, 2, 2] },
  // As an import leaves a goal: its words, and no criterion.
  scissors: { parts: {}, figures: [] },
} as const satisfies Record<string, OwnCourse>;

export type OwnKey = keyof typeof OWN_COURSES;

export interface ScoredCourse {
  goal: GoalParts & { id: string };
  baseline: TypedScore | undefined;
  /** The latest first. */
  scores: TypedScore[];
}

function scoreOf({ measure }: GoalParts, figure: number): TypedScore {
  if (isOwnValue(measure)) return { measure, value: figure };
  const cued = Math.ceil((TRIALS - figure) / 2);
  return { right: figure, cued, missed: TRIALS - figure - cued };
}

export function scoredCourse(t: TFunction, key: OwnKey, today: string): ScoredCourse {
  const { parts, figures }: OwnCourse = OWN_COURSES[key];
  const goal = {
    ...ownGoal(newId(), t(`clinic.samples.goals.${key}.wording`)),
    ...parts,
    ...(key !== 'scissors' && { name: t(`clinic.samples.goals.${key}.name`), by: addDays(today, 90) }),
    ...(parts.rating && { comment: t('clinic.samples.comment'), ratedOn: today }),
  };
  const [baseline, ...scores] = figures.map((figure) => scoreOf(goal, figure));
  return { goal, baseline, scores: scores.reverse() };
}
