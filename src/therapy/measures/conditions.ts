import { findActivity } from '../../activities/catalog';
import { STRAND_IDS } from '../../activities/ids';
import { changedDials } from '../../activities/run/grade';
import { isOwn, PATH, type Hand } from '../../storage/item';
import type { Session, SessionItem } from '../../storage/records/session';
import type { Condition, Tally } from '../../storage/tally';
import { groupedBy } from './statistics';
import { countsSomewhere, totalsOf, type Totals } from './totals';

/** An activity, on the screen or with real tiles. */
export type Task = Pick<Condition, 'activity' | 'medium'>;

/** What is needed of a session to measure it without reading its items. */
export type Tallied = Pick<Session, 'id' | 'startedAt' | 'tallies' | 'assistance' | 'home' | 'groupId'>;

/** One session's figures under one condition. Figures are never pooled across conditions. */
export interface Result extends Condition, Pick<Tally, 'baseline'> {
  tallies: Tally[];
  totals: Totals;
}

/** What all the work that the path chose is summed up under. */
export const ON_PATH: Condition = { activity: PATH, level: null, medium: 'screen' };

export const isSameTask = (a: Task, b: Task): boolean => a.activity === b.activity && a.medium === b.medium;

const STRAND_ORDER: readonly string[] = Object.values(STRAND_IDS);

/** Sorts work on the path by strand, and then by level. */
export function inPathOrder(a: Task & Partial<Condition>, b: Task & Partial<Condition>): number {
  return STRAND_ORDER.indexOf(a.activity) - STRAND_ORDER.indexOf(b.activity) || (a.level ?? 0) - (b.level ?? 0);
}

/** Whether the path chose an item's task. */
export function isFromPath(
  item: Pick<SessionItem, 'step' | 'activity'>,
  { steps }: Partial<Pick<Session, 'steps'>>,
): boolean {
  return item.step !== undefined && !isOwn(item) && steps?.[item.step]?.activity === PATH;
}

/** The same for work that was equally hard. With no level, that takes the same dials: an anchor is not check mode. */
export function settingKey({ activity, medium, level, dials = {} }: Condition): string {
  const known = findActivity(activity)?.dials ?? dials;
  const set = changedDials({ items: 0 }, { items: 0, ...dials }).filter((dial) => dial in known);
  return [activity, medium, level, ...set.sort().map((dial) => `${dial}=${dials[dial]}`)].join(' ');
}

/**
 * Items or tallies, grouped by setting and hand. A trial that was skipped or left before a hand was chosen
 * goes with the other trials if they all used one hand.
 */
export function byCondition<Work>(
  work: readonly Work[],
  conditionOf: (one: Work) => Condition,
  counts: (one: Work) => boolean,
): { condition: Condition; work: [Work, ...Work[]] }[] {
  return groupedBy(work, (one) => settingKey(conditionOf(one))).flatMap((alike) => {
    const hands = [...new Set(alike.flatMap((one) => conditionOf(one).hand ?? []))];
    const onlyHand = hands.length === 1 ? hands[0] : undefined;
    const handOf = (one: Work): Hand | undefined => conditionOf(one).hand ?? (counts(one) ? undefined : onlyHand);
    return groupedBy(alike, handOf).map((same) => {
      const { activity, medium, level, dials, label } = conditionOf(same[0]);
      const fitted = same.every((one) => conditionOf(one).fitted);
      return {
        condition: { activity, medium, level, dials, fitted, hand: handOf(same[0]), ...(label && { label }) },
        work: same,
      };
    });
  });
}

/** One session's tallies as results, in the order played. Work that was all marked "Don't count" has none. */
export function resultsOf(tallies: readonly Tally[]): Result[] {
  return groupedBy(tallies, ({ baseline }) => baseline)
    .flatMap((alike) => byCondition(alike, (tally) => tally, countsSomewhere))
    .map(({ condition, work }): Result => {
      const { baseline } = work[0];
      return { ...condition, ...(baseline && { baseline }), tallies: work, totals: totalsOf(work) };
    })
    .filter(({ totals }) => totals.counted + totals.skipped + totals.unfinished.items > 0);
}

/** Whether there is any result but a typed baseline. */
export const hasWork = (tallies: readonly Tally[]): boolean => resultsOf(tallies).some(({ baseline }) => !baseline);

/** A session's results in brief. Those of activities that only the path can have chosen are one result, the first. */
export function briefResults({ steps, tallies }: Pick<Session, 'steps' | 'tallies'>): Result[] {
  const isPlanned = (id: string): boolean => steps.some(({ activity }) => activity === id);
  const chosen = isPlanned(PATH) ? tallies.filter((tally) => !isOwn(tally) && !isPlanned(tally.activity)) : [];
  const onPath = chosen.map((tally) => ({ ...tally, ...ON_PATH, dials: undefined }));
  return resultsOf([...onPath, ...tallies.filter((tally) => !chosen.includes(tally))]);
}

/** One task with one hand, in each session that had it. */
export interface TaskHistory extends Task, Pick<Condition, 'label'> {
  hand: Hand | undefined;
  sessions: { session: Tallied; results: Result[] }[];
}

export function taskHistories(sessions: readonly Tallied[]): TaskHistory[] {
  const all = sessions.flatMap((session) => resultsOf(session.tallies).map((result) => ({ session, result })));
  return groupedBy(all, ({ result }) => `${result.activity} ${result.medium} ${result.hand}`).map((same) => {
    const { activity, medium, hand } = same[0].result;
    const played = groupedBy(same, ({ session }) => session).map((group) => ({
      session: group[0].session,
      results: group.map(({ result }) => result),
    }));
    const label = same.at(-1)?.result.label;
    return { activity, medium, hand, ...(label && { label }), sessions: played };
  });
}

/**
 * The hand that a session can be said to have used. Version 1 filled in `both` when one trial was left-handed
 * and another right-handed, so a `both` that the trials contradict is read as `changed`.
 */
export function handUsed({
  hand,
  tallies,
}: {
  hand?: Hand;
  tallies: readonly Condition[];
}): Hand | 'changed' | undefined {
  const hands = new Set(tallies.flatMap((tally) => tally.hand ?? []));
  return hand === 'both' && hands.size > 1 ? 'changed' : hand;
}
