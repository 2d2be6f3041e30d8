import type { InputMethod, Item } from '../../storage/item';
import type { Session } from '../../storage/records/session';
import { tallyItems } from '../../storage/tally';
import { errorsOf, type Errors } from './errors';
import { dayOf, type Tallied } from './goal';
import { searchOf, type Search } from './search';
import { groupedBy, sum } from './statistics';
import { countsSomewhere, totalsOf, type Totals } from './totals';

export type Task = Pick<Item, 'activity' | 'medium' | 'level'>;

/** What a session holds of one activity, at one level, in one medium. Figures are never pooled across these. */
export interface Block extends Task {
  /** Why it has no level. */
  fitted: boolean;
  totals: Totals;
  ms: number;
  inputs: InputMethod[];
  supports: string[];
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

/** `history` is the client's sessions, oldest first. Home practice is compared only with home practice. */
export function blocksOf(session: Session, items: readonly Item[], history: readonly Tallied[]): Block[] {
  const place = history.findIndex(({ id }) => id === session.id);
  const earlier = history.slice(0, place < 0 ? undefined : place).filter(({ home }) => home === session.home);
  const groups = groupedBy(items, ({ activity, medium, level }) => `${activity} ${medium} ${level}`);

  return groups.map((group) => {
    const [first] = group;
    const counted = group.filter((item) => item.counted);
    const totals = totalsOf(tallyItems(group));
    // A step's stopwatch cannot be shared out among the levels played in it.
    const oneLevel = groups.filter(([other]) => isSameActivity(other, first)).length === 1;
    const stopwatch = sum(session.steps.filter((step) => isSameActivity(step, first)).map((step) => step.activeMs));
    return {
      activity: first.activity,
      medium: first.medium,
      level: first.level,
      fitted: group.every((item) => item.fitted),
      totals,
      ms: oneLevel && stopwatch > 0 ? stopwatch : totals.durationMs,
      inputs: [...new Set(counted.map((item) => item.input))],
      supports: [...new Set(counted.flatMap((item) => item.supports))],
      errorless: counted.filter((item) => item.errorless).length,
      errors: errorsOf(group),
      search: searchOf(group),
      last: lastTime(first, earlier),
    };
  });
}
