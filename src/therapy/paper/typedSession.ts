import type { GoalParts } from '../../storage/goal';
import { withdrawn } from '../../storage/item';
import type { OwnValue } from '../../storage/measures';
import { ownItem, type OwnScore } from '../../storage/ownGoal';
import type { SessionItem, SessionRecord } from '../../storage/records/session';

export const TRIAL_OUTCOMES = ['right', 'cued', 'missed'] as const;

export type Trials = Record<(typeof TRIAL_OUTCOMES)[number], number>;

/** One goal's figure for one visit. A time is in seconds, and a level of assistance is a place in `ASSISTANCE`. */
export type TypedScore = Trials | { measure: OwnValue; value: number };

export type ScoredGoal = Pick<GoalParts, 'activity' | 'name' | 'wording'>;

export type Service = Pick<SessionRecord, 'minutes' | 'service' | 'makeUp'>;

export interface TypedEntry extends Service {
  id: string;
  clientId: string;
  day: string;
  /** A moment of that day, which only puts its sessions in order. */
  startedAt?: string;
  scores?: readonly { goal: ScoredGoal; score: TypedScore }[];
  /** The scores are their goals' baselines. */
  baseline?: boolean;
}

function eachScore(score: TypedScore): OwnScore[] {
  if ('measure' in score) return [score];
  return TRIAL_OUTCOMES.flatMap((outcome) => Array<OwnScore>(score[outcome]).fill(outcome));
}

/** An item's id is its goal, the score and its place, so a score that is saved twice is there once, and two never blend. */
export function typedItems(goal: ScoredGoal, score: TypedScore, time: string, baseline = false): SessionItem[] {
  const figures = 'measure' in score ? [score.measure, score.value] : TRIAL_OUTCOMES.map((outcome) => score[outcome]);
  const runId = `typed-${goal.activity}-${figures.join('-')}`;
  return eachScore(score).map((one, index) => ({
    ...ownItem(goal, one, { id: `${runId}-${index}`, runId, index, time }),
    typed: true,
    ...(baseline && { baseline }),
  }));
}

/** The session that a day's entry becomes, ready for `stampSession`. */
export function typedSession(entry: TypedEntry): SessionRecord & { items: SessionItem[] } {
  const { day, scores = [], baseline, startedAt = `${day}T${baseline ? '11' : '12'}:00:00.000Z`, ...fields } = entry;
  return {
    ...fields,
    startedAt,
    endedAt: startedAt,
    typed: true,
    steps: [],
    quickNotes: [],
    home: false,
    items: scores.flatMap(({ goal, score }) => typedItems(goal, score, startedAt, baseline)),
  };
}

/** The items to write so that `wanted` takes the place of what was typed for a goal before. */
export function replacing(items: readonly SessionItem[], goal: ScoredGoal, wanted: SessionItem[]): SessionItem[] {
  const kept = new Set(wanted.map(({ id }) => id));
  const over = items.filter((item) => item.typed && item.activity === goal.activity && !kept.has(item.id));
  return [...wanted, ...over.map(withdrawn)];
}
