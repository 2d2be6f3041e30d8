import { outcomeOf, PATH, type InputMethod, type Item } from '../../storage/item';
import type { Session, SessionItem } from '../../storage/records/session';
import { conditionOf, dayOf, tallyItems, type Condition, type Tally } from '../../storage/tally';
import {
  byCondition,
  inPathOrder,
  isFromPath,
  isSameTask,
  ON_PATH,
  resultsOf,
  settingKey,
  type Result,
  type Tallied,
} from './conditions';
import { errorsOf, type Errors } from './errors';
import { reportedUnder } from './reported';
import { searchOf, type Search } from './search';
import { skillFigures, type SkillFigure } from './skillFigures';
import { groupedBy, sum } from './statistics';
import { countsSomewhere, totalsOf, type Totals } from './totals';

/** One of a ladder's measures, beside last time's. */
export interface Compared {
  now: SkillFigure;
  before: SkillFigure | undefined;
  /** The figure covers other levels of the session too. */
  pooled: boolean;
}

/** A session's work under one condition, or all that the path chose, with the detail that only its items have. */
export interface Block extends Condition {
  tallies: Tally[];
  totals: Totals;
  ms: number;
  inputs: InputMethod[];
  /** Each with the number of counted items that had that support. */
  supports: { name: string; items: number }[];
  /** How many boards were stopped with targets unfound, and how many targets those were. */
  stopped: number;
  unfound: number;
  errorless: number;
  errors: Errors;
  search: Search | undefined;
  /** A measure of the whole session goes with the last block that it covers. */
  figures: Compared[];
  last: LastTime | undefined;
  /** On the path: each level that it chose, strand by strand. */
  chosen: Result[];
}

interface LastTime {
  day: string;
  level: number | null;
  /** Whether the totals are for this level or setting of the dials. */
  same: boolean;
  totals: Totals;
  figures: SkillFigure[];
}

const counts = (item: Item): boolean => outcomeOf(item) !== 'not counted';

/** The last session with this task and hand: at the same setting if it had that, or else at the one it reached last. */
function lastTime(condition: Condition, earlier: readonly Tallied[]): Block['last'] {
  for (const session of [...earlier].reverse()) {
    const tallies = session.tallies.filter((tally) => isSameTask(tally, condition));
    const results = resultsOf(tallies).filter(({ hand, totals }) => hand === condition.hand && totals.counted > 0);
    const same = results.find((result) => settingKey(result) === settingKey(condition));
    const result = same ?? results.at(-1);
    if (!result) continue;
    const figures = [...skillFigures(result.tallies, 'level'), ...skillFigures(tallies, 'session')];
    return { day: dayOf(session), level: result.level, same: result === same, totals: result.totals, figures };
  }
  return undefined;
}

/** `task` has the tallies of each of the session's blocks of this task, `own` among them. */
function comparedFigures(own: Tally[], task: Tally[][], last: LastTime | undefined): Compared[] {
  const covered = ({ measure }: SkillFigure): Tally[][] =>
    task.filter((block) => block.some((tally) => countsSomewhere(tally) && reportedUnder(tally).includes(measure)));
  const compare = (now: SkillFigure, pooled: boolean): Compared => ({
    now,
    before: last?.figures.find(({ measure, timing }) => measure === now.measure && timing === now.timing),
    pooled,
  });
  return [
    ...skillFigures(own, 'level').map((figure) => compare(figure, false)),
    ...skillFigures(task.flat(), 'session')
      .filter((figure) => covered(figure).at(-1) === own)
      .map((figure) => compare(figure, covered(figure).length > 1)),
  ];
}

/** The time of the steps that a group was played in, or 0: a stopwatch cannot be shared out among groups. */
function stopwatchOf(group: SessionItem[], groups: SessionItem[][], steps: Session['steps']): number {
  const isIn = (some: SessionItem[], step: Session['steps'][number], at: number): boolean =>
    some.some((item) =>
      step.activity === PATH ? item.step === at : isSameTask(item, step) && (item.step ?? at) === at,
    );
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
  const worked = items.filter(({ finding, withdrawn }) => !finding && !withdrawn);
  const filedUnder = (item: SessionItem): Condition => (isFromPath(item, session) ? ON_PATH : conditionOf(item));
  const conditions = byCondition(worked, filedUnder, counts).map((one) => ({ ...one, tallies: tallyItems(one.work) }));
  const groups = [...conditions.map(({ work }) => work), items.filter(({ finding }) => finding)];

  return conditions.map(({ condition, work: group, tallies }) => {
    const task = conditions.filter((other) => isSameTask(other.condition, condition)).map((other) => other.tallies);
    const onPath = condition.activity === PATH;
    const last = lastTime(condition, earlier);
    const kept = group.filter((item) => item.counted);
    const counted = group.filter(counts);
    const supports = counted.flatMap((item) => item.supports);
    const unfound = counted.filter((item) => item.incomplete);
    return {
      ...condition,
      tallies,
      totals: totalsOf(tallies),
      ms: stopwatchOf(group, groups, session.steps) || sum(kept.map((item) => item.durationMs)),
      inputs: [...new Set(kept.map((item) => item.input))],
      supports: groupedBy(supports, (name) => name).map((same) => ({ name: same[0], items: same.length })),
      stopped: new Set(unfound.map(({ runId, board }) => `${runId} ${board}`)).size,
      unfound: unfound.length,
      errorless: counted.filter((item) => item.errorless).length,
      errors: errorsOf(group),
      search: onPath ? undefined : searchOf(group),
      figures: onPath ? [] : comparedFigures(tallies, task, last),
      last,
      chosen: onPath ? resultsOf(tallies).sort(inPathOrder) : [],
    };
  });
}
