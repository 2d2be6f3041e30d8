import { ASSISTANCE, type GoalMeasure, type GoalParts } from '../../storage/goal';
import type { Session } from '../../storage/records/session';
import type { Tally } from '../../storage/tally';
import { sum } from './statistics';
import { allCues, countsSomewhere, totalsOf } from './totals';

export type Tallied = Pick<Session, 'id' | 'startedAt' | 'tallies' | 'assistance' | 'home' | 'groupId'>;

/** What to read from each session. */
export type Probe = Pick<GoalParts, 'activity' | 'lowestLevel' | 'medium' | 'measure' | 'timing' | 'cueLimit'>;

/** One session's value of one measure. */
export interface Reading {
  sessionId: string;
  day: string;
  home: boolean;
  value: number;
  /** How many items the value rests on. */
  items: number;
  /** The counts behind a percentage. */
  fraction?: { part: number; whole: number };
  /** For omissions: how many targets lay on that side. */
  targets?: number;
  levels: (number | null)[];
  cues: number;
  /** Items that count towards the goal only because their cue was permitted. */
  credited: number;
  overCueLimit: boolean;
  /** Whether it meets a goal's criterion, if there is one. */
  met?: boolean;
}

export interface GoalProgress {
  readings: Reading[];
  /** The day on which the criterion had first been met often enough. */
  metOn: string | undefined;
  /** How many of the latest sessions, up to the goal's M, met the criterion. */
  recent: { met: number; sessions: number };
}

const HIGHER_IS_BETTER: readonly GoalMeasure[] = ['accuracy', 'height', 'toppled', 'count'];

export function dayOf({ startedAt }: Pick<Session, 'startedAt'>): string {
  return startedAt.slice(0, 10);
}

function isProbed({ activity, medium, lowestLevel }: Probe, tally: Tally): boolean {
  const highEnough = lowestLevel === null || (tally.level !== null && tally.level >= lowestLevel);
  return tally.activity === activity && tally.medium === medium && highEnough && countsSomewhere(tally);
}

type Value = Pick<Reading, 'value' | 'items' | 'fraction' | 'targets'> & { credited?: number };

function valueOf(probe: Probe, session: Tallied, tallies: Tally[], credit: (of: Tally[]) => number): Value | undefined {
  const totals = totalsOf(tallies);
  const items = totals.scored + totals.measured;
  switch (probe.measure) {
    case 'accuracy': {
      const fraction = { part: totals.independent + credit(tallies), whole: totals.scored };
      if (fraction.whole === 0) return undefined;
      return {
        value: (100 * fraction.part) / fraction.whole,
        items: fraction.whole,
        fraction,
        credited: credit(tallies),
      };
    }
    case 'response-time': {
      const time = totals.responseTimes.find(({ timing }) => timing === probe.timing);
      return time && { value: time.seconds, items: time.items };
    }
    case 'omissions-left':
    case 'omissions-right': {
      // A target that had to be pointed out was not found, or hints alone would meet the goal.
      const onSide = tallies.filter(({ side }) => `omissions-${side}` === probe.measure);
      const { cued, missed, scored } = totalsOf(onSide);
      const credited = credit(onSide);
      return scored > 0 ? { value: missed + cued - credited, items, targets: scored, credited } : undefined;
    }
    case 'cues-per-turn':
      return { value: allCues(totals) / items, items };
    case 'assistance':
      return session.assistance && { value: ASSISTANCE.indexOf(session.assistance), items };
    default:
      return totals.values[probe.measure];
  }
}

function readingOf(probe: Probe, session: Tallied): Reading | undefined {
  const tallies = session.tallies.filter((tally) => isProbed(probe, tally));
  if (tallies.length === 0) return undefined;
  const { cueLimit } = probe;
  const cues = sum(tallies.map(allCues));
  const given = !cueLimit || cueLimit.kind === 'any' ? cues : totalsOf(tallies).cues[cueLimit.kind];
  const overCueLimit = cueLimit !== null && given > cueLimit.most;
  const credit = (some: Tally[]): number =>
    cueLimit && !overCueLimit ? sum(some.map((tally) => tally.afterCue[cueLimit.kind])) : 0;

  const value = valueOf(probe, session, tallies, credit);
  const levels = [...new Set(tallies.map((tally) => tally.level))].sort((a, b) => (a ?? Infinity) - (b ?? Infinity));
  const about = { sessionId: session.id, day: dayOf(session), home: session.home, levels, cues, overCueLimit };
  return value && { ...about, credited: 0, ...value };
}

/** One reading for each session that has the measure, in the order given. */
export function readingsOf(probe: Probe, sessions: readonly Tallied[]): Reading[] {
  return sessions.flatMap((session) => readingOf(probe, session) ?? []);
}

function meets({ measure, criterion }: GoalParts, { value, overCueLimit }: Reading): boolean {
  // The mean of 0.1 and 0.2 must meet a criterion of 0.15.
  const margin = HIGHER_IS_BETTER.includes(measure) ? value - criterion : criterion - value;
  return !overCueLimit && margin > -1e-9;
}

/** `sessions` are oldest first. One that does not count neither adds to a run of sessions nor breaks it. */
export function goalProgress(goal: GoalParts, sessions: readonly Tallied[]): GoalProgress {
  const eligible = sessions.filter(
    (session) => (goal.countsHome || !session.home) && dayOf(session) >= (goal.from ?? ''),
  );
  const readings = readingsOf(goal, eligible)
    .filter(({ items }) => items >= goal.fewestItems)
    .map((reading) => ({ ...reading, met: meets(goal, reading) }));
  const metUpTo = (end: number): number =>
    readings.slice(Math.max(0, end - goal.outOf), end).filter(({ met }) => met).length;

  return {
    readings,
    metOn: readings.find((_, index) => metUpTo(index + 1) >= goal.needed)?.day,
    recent: { met: metUpTo(readings.length), sessions: Math.min(goal.outOf, readings.length) },
  };
}

/** Why a session that gave a goal no reading does not count towards it. */
export function whyNotCounted(
  goal: GoalParts,
  session: Tallied,
): 'notPlayed' | 'medium' | 'home' | 'early' | 'noLevel' | 'lowLevel' | 'noValue' | 'fewItems' {
  const played = session.tallies.filter((tally) => tally.activity === goal.activity && countsSomewhere(tally));
  const inMedium = played.filter(({ medium }) => medium === goal.medium);
  if (inMedium.length === 0) return played.length === 0 ? 'notPlayed' : 'medium';
  if (session.home && !goal.countsHome) return 'home';
  if (dayOf(session) < (goal.from ?? '')) return 'early';
  if (!inMedium.some((tally) => isProbed(goal, tally)))
    return inMedium.some(({ level }) => level === null) ? 'noLevel' : 'lowLevel';
  return readingOf(goal, session) ? 'fewItems' : 'noValue';
}

export interface Standing {
  goal: GoalParts;
  progress: GoalProgress;
  /** Missing if the session does not count towards the goal. */
  reading: Reading | undefined;
}

/** Where each goal stood after one session of `history`. */
export function standingsAfter(
  sessionId: string,
  history: readonly Tallied[],
  goals: readonly GoalParts[],
): Standing[] {
  const soFar = history.slice(0, history.findIndex(({ id }) => id === sessionId) + 1);
  return goals.map((goal) => {
    const progress = goalProgress(goal, soFar);
    return { goal, progress, reading: progress.readings.find((reading) => reading.sessionId === sessionId) };
  });
}
