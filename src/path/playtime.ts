import type { BoardLimits } from '../activities/contract';
import { STRAND_IDS } from '../activities/ids';
import { fitGrade } from '../activities/run/grade';
import { endedItems } from '../activities/run/log';
import type { Task } from '../activities/run/run';
import type { Item } from '../storage/item';
import { seededRandom } from '../tiles/random';
import { chooseNext } from './chooser';
import { ladderOf, milestoneNamed, milestoneOf, type Milestone, type MilestoneId } from './milestones';
import { isKnown } from './ratings';
import type { Standing } from './standing';

const RACE = 'hen-race';
/** All that a playtime can deal from. */
export const PATH_ACTIVITIES = [...Object.values(STRAND_IDS), RACE];

/** The seconds that a board counts for. The least keeps a quick child's playtime from being a hundred items. */
const BOARD_SECONDS = { least: 15, most: 75, between: 4 };

/** The minutes of a playtime that these items have used. Time that a child spends away from the tablet uses few. */
export function minutesUsed(items: readonly Item[]): number {
  const { least, most, between } = BOARD_SECONDS;
  const runs = new Map<string, number[]>();
  for (const { runId, board, durationMs } of endedItems({ items })) {
    const boards = runs.get(runId) ?? [];
    boards[board] = (boards[board] ?? between) + durationMs / 1000;
    runs.set(runId, boards);
  }
  // A worked example leaves no item, only a gap among the boards' numbers.
  const seconds = [...runs.values()].flatMap((boards) =>
    Array.from(boards, (own = 0) => Math.max(least, Math.min(most, own))),
  );
  return seconds.reduce((sum, one) => sum + one, 0) / 60;
}

/** Whether the milestone is still itself once it has been fitted to these limits. */
export function fitsIn(limits: BoardLimits, milestone: Milestone): boolean {
  const ladder = ladderOf(milestone);
  const { dials } = fitGrade(ladder, milestone, limits);
  return (limits.colors || !ladder.needsColor) && milestoneOf({ activity: ladder.id, dials }) === milestone;
}

/** What the path asks next, at this time on the wall. The same history and seed give the same. */
export function nextTask(standing: Standing, limits: BoardLimits, time: string, ...seeds: number[]): Task {
  const occasion = { time: Date.parse(time), day: time.slice(0, 10), canPlay: (one: Milestone) => fitsIn(limits, one) };
  const choice = chooseNext(standing, occasion, seededRandom(...seeds));
  const milestone = choice?.milestone ?? milestoneNamed('same-3');
  return { activity: ladderOf(milestone).id, level: milestone.level, example: choice?.shown };
}

export const hasRaced = (items: readonly Item[]): boolean => items.some(({ activity }) => activity === RACE);

/** A race for the fun of it, at a level that asks nothing which the child has not shown. */
export function raceFor({ ratings, lastTried }: Standing): Task {
  const knows = (...ids: MilestoneId[]): boolean => ids.every((id) => isKnown(ratings, milestoneNamed(id)));
  const readsNumerals = knows('numeral-9') && ('numeral-9' in lastTried || 'pips-to-numeral' in lastTried);
  const level = readsNumerals && knows('count-on') ? (knows('totals-18') ? 8 : 6) : knows('give-5') ? 3 : 1;
  return { activity: RACE, level };
}
