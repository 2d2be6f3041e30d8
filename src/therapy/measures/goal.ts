import type { GoalParts } from '../../storage/goal';
import { isOwn } from '../../storage/item';
import { ASSISTANCE, goesEitherWay, isSkillMeasure, MEASURES } from '../../storage/measures';
import { dayOf, type Condition, type Tally } from '../../storage/tally';
import { byCondition, isSameTask, type Tallied, type TaskHistory } from './conditions';
import { reportedUnder } from './reported';
import { ERRORS_COUNTED, skillFigure, type Credit, type Figure } from './skillFigures';
import { sum } from './statistics';
import { allCues, countsSomewhere, totalsOf } from './totals';

/** What to read from a session's tallies. */
export type Probe = Pick<GoalParts, 'measure' | 'timing' | 'cueLimit' | 'cuedCounts'>;

/** One session's value of one measure. */
export interface Reading extends Figure {
  sessionId: string;
  day: string;
  home: boolean;
  /** The levels, settings and hands that the value rests on. Only a goal takes several together. */
  conditions: Condition[];
  /** All that were given, on unfinished work too. */
  cues: number;
  credited: number;
  overCueLimit: boolean;
  /** For a count of one kind of error: half the items or fewer were right, so a low count shows no skill. */
  tooFewRight: boolean;
  /** How many of the cues that the limit is about were given on unfinished work. */
  unfinishedCues: number;
  /** Whether the reading meets the criterion. Missing for a typed baseline, and where there is no criterion. */
  met?: boolean;
  /** It was typed in as the starting point of the therapist's own goal, and is in no N of M. */
  baseline?: true;
  /** For the therapist's own trials: how many were right after a cue, whether or not they count. */
  cued?: number;
}

export interface GoalProgress {
  /** Typed baselines first, whatever their days, and then the sessions that count. */
  readings: Reading[];
  /** The last typed baseline, or else the first session that counts. */
  baseline: Reading | undefined;
  /** The last session that counts. */
  latest: Reading | undefined;
  /** The day on which the criterion had first been met often enough. */
  metOn: string | undefined;
  /** How many of the latest sessions, up to the goal's M, met the criterion. */
  recent: { met: number; sessions: number };
  /** How many sessions did not count because their boards, changed or eased, had no level. */
  withoutLevel: number;
  /** How many sessions scored the therapist's own goal only by a measure that it no longer has. */
  scoredOtherwise: number;
  /** How many sessions had a value but too few items, and how many had one before the start date. */
  tooShort: number;
  early: number;
}

function valueOf(probe: Probe, session: Tallied, tallies: Tally[], credit: Credit): Figure | undefined {
  if (isSkillMeasure(probe.measure)) return skillFigure(probe.measure, tallies, probe.timing, credit);
  const totals = totalsOf(tallies);
  const items = totals.counted;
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
      return { value: allCues(totals) / (items + totals.skipped), items };
    case 'assistance':
      return session.assistance && { value: ASSISTANCE.indexOf(session.assistance), items };
    default:
      return totals.values[probe.measure];
  }
}

function readingOf(probe: Probe, session: Tallied, tallies: Tally[]): Reading | undefined {
  const counted = tallies.filter(countsSomewhere);
  if (counted.length === 0) return undefined;
  const { cueLimit } = probe;
  const totals = totalsOf(tallies);
  const limited = (given: Pick<Tally, 'cues' | 'unnamedHelp'>): number =>
    !cueLimit || cueLimit.kind === 'any' ? allCues(given) : given.cues[cueLimit.kind];
  const unfinishedCues = limited(totals.unfinished);
  const overCueLimit = cueLimit !== null && limited(totals) + unfinishedCues > cueLimit.most;
  const credit: Credit = (some) => {
    if (totals.own) return probe.cuedCounts ? totalsOf(some).cued : 0;
    return cueLimit && !overCueLimit ? sum(some.map((tally) => tally.afterCue[cueLimit.kind])) : 0;
  };

  const { measure } = probe;
  const value = valueOf(probe, session, tallies, credit);
  const read = isSkillMeasure(measure) ? counted.filter((tally) => reportedUnder(tally).includes(measure)) : counted;
  const { independent, scored } = totalsOf(read);
  return (
    value && {
      sessionId: session.id,
      day: dayOf(session),
      home: session.home,
      conditions: byCondition(read, (tally) => tally, countsSomewhere).map(({ condition }) => condition),
      cues: allCues(totals) + allCues(totals.unfinished),
      overCueLimit,
      tooFewRight: measure in ERRORS_COUNTED && 2 * (independent + credit(read)) <= scored,
      unfinishedCues,
      credited: 0,
      ...value,
      // No cue limit permits the cued trials of her own goal, so they are told apart from credited ones.
      ...(totals.own && { cued: totals.cued, credited: 0 }),
      ...(counted.every(({ baseline }) => baseline) && { baseline: true }),
    }
  );
}

/** A reading for each level or setting that each session had. Assistance and spans, among others, have one a session. */
export function readingsOf(probe: Probe, { sessions }: TaskHistory): Reading[] {
  const once = probe.measure === 'assistance' || MEASURES[probe.measure].scope === 'session';
  return sessions.flatMap(({ session, results }) => {
    const each = results.map(({ tallies }) => tallies);
    const parts = once ? [each.flat()] : each;
    return parts.flatMap((tallies) => readingOf(probe, session, tallies) ?? []);
  });
}

function isHighEnough({ lowestLevel }: GoalParts, { level }: Tally): boolean {
  return lowestLevel === null || (level !== null && level >= lowestLevel);
}

/** A trial that was left before a hand was chosen has no value, but its cues may have been for the goal's hand. */
function hasHand({ hand }: GoalParts, tally: Tally): boolean {
  return !hand || tally.hand === hand || (!tally.hand && !countsSomewhere(tally));
}

function goalReading(goal: GoalParts, session: Tallied, baseline?: true): Reading | undefined {
  const isMeant = (tally: Tally): boolean =>
    isSameTask(tally, goal) && isHighEnough(goal, tally) && hasHand(goal, tally) && tally.baseline === baseline;
  return readingOf(goal, session, session.tallies.filter(isMeant));
}

/** Which way a goal's figure should go. For her own count or time, the therapist says. */
export function betterOf({ measure, better }: Pick<GoalParts, 'measure' | 'better'>): 'higher' | 'lower' {
  return (goesEitherWay(measure) && better) || MEASURES[measure].criterion.better;
}

function meets(goal: GoalParts, { value, overCueLimit, tooFewRight }: Reading): boolean | undefined {
  const { criterion } = goal;
  if (criterion === null) return undefined;
  if (value === null || tooFewRight) return false;
  // The mean of 0.1 and 0.2 must meet a criterion of 0.15.
  const margin = betterOf(goal) === 'higher' ? value - criterion : criterion - value;
  return !overCueLimit && margin > -1e-9;
}

/** Whether the session's work falls short of the goal's level, and some of it has no level at all. */
function lacksLevel(goal: GoalParts, { tallies }: Tallied): boolean {
  const work = tallies.filter((tally) => isSameTask(tally, goal) && countsSomewhere(tally) && hasHand(goal, tally));
  return !work.some((tally) => isHighEnough(goal, tally)) && work.some(({ level }) => level === null);
}

function isScoredOtherwise(goal: GoalParts, session: Tallied): boolean {
  const isScored = isOwn(goal) && session.tallies.some((tally) => isSameTask(tally, goal) && countsSomewhere(tally));
  return isScored && !goalReading(goal, session) && !goalReading(goal, session, true);
}

/** `sessions` are oldest first. A session that does not count neither adds to a run nor breaks one. */
export function goalProgress(goal: GoalParts, sessions: readonly Tallied[]): GoalProgress {
  const seen = sessions.filter((session) => goal.countsHome || !session.home);
  const isEarly = (session: Tallied): boolean => dayOf(session) < (goal.from ?? '');
  const eligible = seen.filter((session) => !isEarly(session));
  const valued = eligible.flatMap((session) => goalReading(goal, session) ?? []);
  const readings = valued
    .filter(({ items }) => items >= goal.fewestItems)
    .map((reading) => ({ ...reading, met: meets(goal, reading) }));
  const metUpTo = (end: number): number =>
    readings.slice(Math.max(0, end - goal.outOf), end).filter(({ met }) => met).length;
  const baselines = isOwn(goal) ? sessions.flatMap((session) => goalReading(goal, session, true) ?? []) : [];

  return {
    readings: [...baselines, ...readings],
    baseline: baselines.at(-1) ?? readings[0],
    latest: readings.at(-1),
    metOn: readings.find((_, index) => metUpTo(index + 1) >= goal.needed)?.day,
    recent: { met: metUpTo(readings.length), sessions: Math.min(goal.outOf, readings.length) },
    withoutLevel: eligible.filter((session) => lacksLevel(goal, session)).length,
    scoredOtherwise: sessions.filter((session) => isScoredOtherwise(goal, session)).length,
    tooShort: valued.length - readings.length,
    early: seen.filter((session) => isEarly(session) && goalReading(goal, session)).length,
  };
}

type Reason =
  | 'notPlayed'
  | 'finding'
  | 'medium'
  | 'unfinished'
  | 'home'
  | 'early'
  | 'hand'
  | 'noLevel'
  | 'lowLevel'
  | 'noValue'
  | 'fewItems';

/** Why a session that gave a goal no reading does not count towards the goal. */
export function whyNotCounted(goal: GoalParts, session: Tallied): Reason {
  const played = session.tallies.filter((tally) => tally.activity === goal.activity);
  const inMedium = played.filter(({ medium }) => medium === goal.medium);
  const counted = inMedium.filter(countsSomewhere);
  if (inMedium.length === 0) return played.length === 0 ? 'notPlayed' : 'medium';
  if (counted.length === 0) return inMedium.every(({ finding }) => finding) ? 'finding' : 'unfinished';
  if (session.home && !goal.countsHome) return 'home';
  if (dayOf(session) < (goal.from ?? '')) return 'early';
  const withHand = counted.filter((tally) => hasHand(goal, tally));
  if (withHand.length === 0) return 'hand';
  if (lacksLevel(goal, session)) return 'noLevel';
  if (!withHand.some((tally) => isHighEnough(goal, tally))) return 'lowLevel';
  return goalReading(goal, session) ? 'fewItems' : 'noValue';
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
    return { goal, progress, reading: progress.readings.findLast((reading) => reading.sessionId === sessionId) };
  });
}
