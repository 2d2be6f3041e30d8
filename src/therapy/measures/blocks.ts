import { findActivity } from '../../activities/catalog';
import { changedDials } from '../../activities/run/grade';
import type { InputMethod, Item } from '../../storage/item';
import type { Session, SessionItem } from '../../storage/records/session';
import { tallyItems } from '../../storage/tally';
import { errorsOf, type Errors } from './errors';
import { dayOf, type Tallied } from './goal';
import { searchOf, type Search } from './search';
import { groupedBy, sum } from './statistics';
import { countsSomewhere, totalsOf, type Totals } from './totals';

export type Task = Pick<Item, 'activity' | 'medium' | 'level'>;

/** What a session holds of one activity, at one level or setting of the dials, in one medium. Figures are never pooled across these. */
export interface Block extends Task {
  /** Why it has no level. */
  fitted: boolean;
  dials: Item['dials'];
  totals: Totals;
  ms: number;
  inputs: InputMethod[];
  /** Each with the number of counted items that had it. */
  supports: { name: string; items: number }[];
  /** How many boards were stopped with targets unfound, and how many targets those were. */
  stopped: number;
  unfound: number;
  errorless: number;
  errors: Errors;
  search: Search | undefined;
  last: { day: string; level: number | null; totals: Totals } | undefined;
}

const isSameActivity = (a: Omit<Task, 'level'>, b: Omit<Task, 'level'>): boolean =>
  a.activity === b.activity && a.medium === b.medium;

/** The last session with this activity: at the same level if it had that, or else at the level it reached last. */
function lastTime(task: Task, earlier: readonly Tallied[]): Block['last'] {
  const alike = (session: Tallied): Tallied['tallies'] =>
    session.tallies.filter((tally) => isSameActivity(tally, task) && countsSomewhere(tally));
  const session = earlier.findLast((one) => alike(one).length > 0);
  if (!session) return undefined;
  const levels = alike(session).map((tally) => tally.level);
  const level = levels.includes(task.level) ? task.level : (levels.at(-1) ?? null);
  return { day: dayOf(session), level, totals: totalsOf(alike(session).filter((tally) => tally.level === level)) };
}

/** Boards without a level are alike only if their dials are: a search with an anchor is not one in check mode. */
function conditionOf({ activity, medium, level, dials }: Item): string {
  const known = level === null ? findActivity(activity)?.dials : undefined;
  const set = changedDials({ items: 0 }, { items: 0, ...dials }).filter((dial) => known && dial in known);
  return [activity, medium, level, ...set.sort().map((dial) => `${dial}=${dials[dial]}`)].join(' ');
}

/** The time of the steps that a group was played in, or 0: a stopwatch cannot be shared out among groups. */
function stopwatchOf(group: SessionItem[], groups: SessionItem[][], steps: Session['steps']): number {
  const isIn = (some: SessionItem[], step: Session['steps'][number], at: number): boolean =>
    some.some((item) => isSameActivity(item, step) && (item.step ?? at) === at);
  const isShared = groups.some(
    (other) => other !== group && steps.some((step, at) => isIn(group, step, at) && isIn(other, step, at)),
  );
  return isShared ? 0 : sum(steps.filter((step, at) => isIn(group, step, at)).map((step) => step.activeMs));
}

/** `history` is the client's sessions, oldest first. Home practice and groups are each compared only with their like. */
export function blocksOf(session: Session, items: readonly SessionItem[], history: readonly Tallied[]): Block[] {
  const place = history.findIndex(({ id }) => id === session.id);
  const isAlike = ({ home, groupId }: Tallied): boolean => home === session.home && !groupId === !session.groupId;
  const earlier = history.slice(0, place < 0 ? undefined : place).filter(isAlike);
  const groups = groupedBy(items, conditionOf);

  return groups.map((group) => {
    const [first] = group;
    const counted = group.filter((item) => item.counted);
    const totals = totalsOf(tallyItems(group));
    const supports = counted.flatMap((item) => item.supports);
    const unfound = counted.filter((item) => item.incomplete);
    return {
      activity: first.activity,
      medium: first.medium,
      level: first.level,
      fitted: group.every((item) => item.fitted),
      dials: first.dials,
      totals,
      ms: stopwatchOf(group, groups, session.steps) || totals.durationMs,
      inputs: [...new Set(counted.map((item) => item.input))],
      supports: groupedBy(supports, (name) => name).map((same) => ({ name: same[0], items: same.length })),
      stopped: new Set(unfound.map(({ runId, board }) => `${runId} ${board}`)).size,
      unfound: unfound.length,
      errorless: counted.filter((item) => item.errorless).length,
      errors: errorsOf(group),
      search: searchOf(group),
      last: lastTime(first, earlier),
    };
  });
}
