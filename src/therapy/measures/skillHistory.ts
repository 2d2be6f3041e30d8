import { findActivity } from '../../activities/catalog';
import { isLadder, LADDER_IDS, skillOfLadder, type LadderSkill } from '../../activities/ids';
import { dayOf } from '../../storage/tally';
import { taskHistories, type Result, type Tallied, type Task, type TaskHistory } from './conditions';
import { likestLevel } from './likestLevel';

/** One session on a skill's ladder. */
export interface Rung {
  day: string;
  home: boolean;
  /** The work at the session's level: the one with the most counted items, or the later of two with as many. */
  main: Result;
  /** Every level or setting that had counted items, in the order begun. */
  results: Result[];
}

export interface LadderHistory extends Task {
  /** The ladder's highest level. */
  top: number;
  /** Oldest first. */
  rungs: [Rung, ...Rung[]];
}

export interface SkillHistory extends LadderHistory {
  skill: LadderSkill;
}

function rungsOf({ sessions }: TaskHistory): Rung[] {
  return sessions.flatMap(({ session, results: all }) => {
    const results = all.filter(({ totals }) => totals.counted > 0);
    if (results.length === 0) return [];
    const main = results.reduce((most, next) => (next.totals.counted >= most.totals.counted ? next : most));
    return { day: dayOf(session), home: session.home, main, results };
  });
}

/** Undefined for a task that is no ladder, or has no counted work. */
export function ladderHistoryOf(task: TaskHistory): LadderHistory | undefined {
  const { activity, medium } = task;
  const top = findActivity(activity)?.levels.length;
  const [first, ...later] = isLadder(activity) ? rungsOf(task) : [];
  return top && first ? { activity, medium, top, rungs: [first, ...later] } : undefined;
}

function skillHistoryOf(task: TaskHistory): SkillHistory | undefined {
  const [skill, history] = [skillOfLadder(task.activity), ladderHistoryOf(task)];
  return skill && history && { ...history, skill };
}

const LADDER_ORDER: readonly string[] = Object.values(LADDER_IDS);

/** Sorts ladders into the order in which skills are always listed. */
export const bySkill = (a: Task, b: Task): number =>
  LADDER_ORDER.indexOf(a.activity) - LADDER_ORDER.indexOf(b.activity);

/** Each skill whose ladder was worked on. */
export function skillHistories(sessions: readonly Tallied[]): SkillHistory[] {
  const onLadders = sessions.map((session) => ({
    ...session,
    tallies: session.tallies.filter(({ activity }) => skillOfLadder(activity)),
  }));
  return taskHistories(onLadders)
    .flatMap((task) => skillHistoryOf(task) ?? [])
    .sort(bySkill);
}

/** Where a session is charted: at its level or, if its boards were changed or eased, at the level most like them. */
export function chartedLevel({ main }: Rung): number | undefined {
  return main.level ?? likestLevel(main)?.level;
}

/** The latest session that the therapist saw, or else the latest at home. */
export function latestRung({ rungs }: SkillHistory): Rung {
  return rungs.findLast(({ home }) => !home) ?? rungs.at(-1) ?? rungs[0];
}

const RECENT = 12;

/** The last twelve sessions that the therapist saw, and the last twelve days at home since the first of those. */
export function recentOf(history: SkillHistory): SkillHistory {
  const lastOf = (rungs: readonly Rung[], atHome: boolean): Rung[] =>
    rungs.filter(({ home }) => home === atHome).slice(-RECENT);
  const { rungs } = history;
  const seen = lastOf(rungs, false);
  const since = seen[0] && seen.length === RECENT ? rungs.slice(rungs.indexOf(seen[0])) : rungs;
  const kept = new Set([...seen, ...lastOf(since, true)]);
  const [first = rungs[0], ...later] = since.filter((rung) => kept.has(rung));
  return { ...history, rungs: [first, ...later] };
}
