import { findActivity } from '../activities/catalog';
import type { Activity, Dials } from '../activities/contract';
import { STRAND_IDS, strandOfLadder, STRANDS, type Strand } from '../activities/ids';
import { changedDials, dialsOf } from '../activities/run/grade';

interface Entry<Id = string> {
  /** The level of its strand's ladder that practices it. */
  readonly level: number;
  /** How far along the whole path it lies, from 0 to 10. */
  readonly stage: number;
  /** What must come first from other strands. Each milestone also follows the one before it in its own. */
  readonly after?: readonly Id[];
  /** Earlier milestones that nobody could fail who can do this one. */
  readonly covers?: readonly Id[];
  /** It cannot be called learned before this one is, since its own boards too seldom ask what that one does. */
  readonly restsOn?: Id;
  /** It takes several taps or a new kind of answer, so it is shown once before it is first asked. */
  readonly shownFirst?: boolean;
  /** Numbers that are new in it, each of which has to be shown by itself. */
  readonly adds?: readonly number[];
  /** For give N: the greatest N. */
  readonly gives?: number;
}

/** The order within each strand follows Clements and Sarama's learning trajectories. The stages are our own estimate. */
const PATH = {
  'seeing-how-many': {
    'same-3': { level: 2, stage: 0 },
    'same-5': { level: 4, stage: 2, covers: ['same-3'] },
    glance: { level: 6, stage: 3.5, covers: ['same-5'] },
    'two-groups': { level: 7, stage: 6, after: ['give-5'] },
  },
  'counting-out': {
    'touch-3': { level: 1, stage: 0, shownFirst: true },
    'touch-5': { level: 2, stage: 1, covers: ['touch-3'] },
    'how-many': { level: 3, stage: 2 },
    'give-3': { level: 4, stage: 2.5, gives: 3, shownFirst: true },
    'give-5': { level: 5, stage: 3.5, gives: 5, covers: ['give-3'] },
    'count-9': { level: 6, stage: 4.5, covers: ['touch-5', 'how-many'] },
    'give-9': { level: 7, stage: 5, gives: 9, covers: ['give-5'] },
    zero: { level: 8, stage: 5.5 },
    'count-on': { level: 9, stage: 6.5 },
    'count-back': { level: 10, stage: 7.5 },
  },
  numerals: {
    'numeral-3': { level: 2, stage: 2, adds: [2, 3], after: ['same-3'] },
    'numeral-5': { level: 3, stage: 3, adds: [4, 5] },
    'numeral-9': { level: 5, stage: 4.5, adds: [6, 9] },
    'numeral-to-pips': { level: 6, stage: 5, after: ['count-9'], covers: ['numeral-3', 'numeral-5'] },
    'pips-to-numeral': { level: 7, stage: 5.5 },
  },
  comparing: {
    'more-far': { level: 2, stage: 1 },
    'more-close': { level: 4, stage: 3.5, after: ['how-many'], covers: ['more-far'] },
    'more-tricky': { level: 5, stage: 5, covers: ['more-far'] },
    'one-more': { level: 6, stage: 6, after: ['count-9'] },
    'in-order': { level: 8, stage: 7, shownFirst: true },
  },
  'parts-and-totals': {
    'halves-5': { level: 1, stage: 4.5, after: ['give-5'] },
    'missing-half': { level: 2, stage: 6 },
    'makes-5': { level: 3, stage: 6.5, shownFirst: true },
    'makes-10': { level: 5, stage: 8, after: ['count-on'], covers: ['makes-5'] },
    doubles: { level: 6, stage: 8.5 },
    'totals-18': { level: 7, stage: 9, covers: ['halves-5'] },
    hand: { level: 8, stage: 9.5 },
  },
  'color-names': {
    'color-match': { level: 1, stage: 0 },
    'color-sort': { level: 2, stage: 0.5, covers: ['color-match'] },
    // These two are red and green.
    'hear-2': { level: 3, stage: 1 },
    'hear-5': { level: 4, stage: 1.5, restsOn: 'hear-2' },
    'hear-9': { level: 5, stage: 2.5, restsOn: 'hear-2', covers: ['hear-5', 'color-sort'] },
    'color-name': { level: 6, stage: 3.5, restsOn: 'hear-2' },
    'two-colors': { level: 7, stage: 4.5, restsOn: 'hear-2', covers: ['hear-9'] },
    'but-no': { level: 8, stage: 5.5, restsOn: 'hear-2' },
  },
  'first-game': {
    'match-end': { level: 2, stage: 1.5, after: ['same-3'], shownFirst: true },
    'long-line': { level: 4, stage: 3.5, covers: ['match-end'] },
    foot: { level: 5, stage: 5, shownFirst: true },
    round: { level: 6, stage: 6.5, covers: ['long-line'] },
    score: { level: 8, stage: 10, after: ['hand'] },
  },
} as const satisfies Record<Strand, Record<string, Entry>>;

export type MilestoneId = { [Each in Strand]: keyof (typeof PATH)[Each] }[Strand];

export interface Milestone extends Entry<MilestoneId> {
  readonly id: MilestoneId;
  readonly strand: Strand;
  /** Its place in its strand, from 0. */
  readonly place: number;
}

/** Strand by strand, each in its order. */
export const MILESTONES: readonly Milestone[] = Object.entries<Record<string, Entry<MilestoneId>>>(PATH).flatMap(
  ([strand, entries]) =>
    Object.entries(entries).map(([id, entry], place) => ({
      ...entry,
      id: id as MilestoneId,
      strand: strand as Strand,
      place,
    })),
);

const BY_ID = new Map<string, Milestone>(MILESTONES.map((milestone) => [milestone.id, milestone]));
const BY_STRAND = new Map(STRANDS.map((strand) => [strand, MILESTONES.filter((one) => one.strand === strand)]));

export const findMilestone = (id: string | undefined): Milestone | undefined => BY_ID.get(id ?? '');
export const milestoneNamed = (id: MilestoneId): Milestone => BY_ID.get(id) as Milestone;
export const milestonesOf = (strand: Strand): readonly Milestone[] => BY_STRAND.get(strand) ?? [];
export const ladderOf = ({ strand }: Pick<Milestone, 'strand'>): Activity =>
  findActivity(STRAND_IDS[strand]) as Activity;

/** The milestone that a board with these dials practices. Fewer `choices`, as on a small screen, only make a guess likelier. */
export function milestoneOf({
  activity,
  dials,
}: {
  activity: string;
  dials: Readonly<Record<string, unknown>>;
}): Milestone | undefined {
  const strand = strandOfLadder(activity);
  const isPlayed = (milestone: Milestone): boolean =>
    changedDials(dials as Dials, dialsOf(ladderOf(milestone), milestone)).every((dial) => dial === 'choices');
  return strand && milestonesOf(strand).find(isPlayed);
}
