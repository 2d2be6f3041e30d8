import { GAME, type Item } from './item';
import type { ValueName } from './measures';

type StepItem = Item & { step?: number };
type Grade = { level?: number; dials?: Item['dials'] };

interface Version1Step extends Grade, Pick<Item, 'activity' | 'medium'> {
  reached?: Grade;
  unfinishedCues?: Omit<Item['cues'], 'app'>;
}

/** As much of a version 1 session as its items depend on. */
export interface Version1Session {
  id: string;
  startedAt: string;
  seat?: number;
  steps: readonly Version1Step[];
}

/** What version 1 measured an item by. Version 1 no longer changes, so its activities are named here. */
function trialMeasure({ activity, medium, dials }: Item): ValueName | undefined {
  if (medium === 'tiles') return ['stacking', 'toppling', 'turning'].includes(activity) ? 'count' : undefined;
  if (activity === 'stacking') return 'height';
  if (activity === 'toppling') return 'toppled';
  if (activity === 'turning' && dials.task !== 'predict') return 'angle-error';
  return activity === 'long-line' && dials.free === true ? 'count' : undefined;
}

/** Version 1 did not say that a skipped item was a trial, and so scored the skip as a miss. */
function withSkippedTrial(item: StepItem): StepItem {
  const measure = item.result === 'skipped' && (item.measure ?? trialMeasure(item));
  return measure ? { ...item, measure } : item;
}

/** The level that a step was left at, as far as the record says: a step with no `level` used the client's own. */
function lastSetting(step: Version1Step, last: Item | undefined): Pick<Item, 'level' | 'dials' | 'fitted'> {
  const { level = null, dials = {} } = step.reached ?? step;
  const changes = Object.entries(dials);
  const wasThere = last?.level === (changes.length > 0 ? null : level) || last?.fitted;
  if (last && (!step.reached || (wasThere && changes.every(([dial, value]) => last.dials[dial] === value)))) {
    return { level: last.level, dials: last.dials, ...(last.fitted && { fitted: true }) };
  }
  return { level: changes.length > 0 || step.activity === GAME ? null : level, dials };
}

/** Version 1 kept the cues on unfinished work with their step, as counts only. */
function unfinishedItems(session: Version1Session, items: readonly StepItem[]): StepItem[] {
  return session.steps.flatMap((step, at): StepItem[] => {
    const { activity, medium, unfinishedCues: cues } = step;
    const id = `${session.id}-unfinished-${at}`;
    if (!cues || cues.verbal + cues.visual + cues.physical === 0 || items.some((item) => item.id === id)) return [];
    const before = items.findLast((item) => (item.step ?? at) <= at);
    const last = items.findLast((item) => item.activity === activity && (item.step ?? at) === at);
    const { level, dials, fitted } = lastSetting(step, last);
    // The hand of the trial before says nothing about a trial that was never saved.
    const { hand, ...handless } = dials;
    return [
      {
        id,
        runId: id,
        board: 0,
        index: 0,
        activity,
        level,
        dials: typeof hand === 'string' ? handless : dials,
        ...(fitted && { fitted }),
        time: before?.time ?? session.startedAt,
        durationMs: 0,
        asked: '',
        shown: [],
        answers: [],
        choices: 0,
        responses: [],
        result: 'unfinished',
        supports: [],
        errorless: false,
        cues: { app: 0, verbal: cues.verbal, visual: cues.visual, physical: cues.physical },
        counted: true,
        input: before?.input ?? 'touch',
        medium,
        ...(session.seat !== undefined && { seat: session.seat }),
        step: at,
      },
    ];
  });
}

/** Today's items for a version 1 session. Every device makes the same ones, so that their copies merge. */
export function upgradeItems(session: Version1Session, items: readonly StepItem[]): StepItem[] {
  return [...items.map(withSkippedTrial), ...unfinishedItems(session, items)];
}
