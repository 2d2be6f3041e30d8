import type { Strand } from '../activities/ids';
import type { Keepsakes } from '../storage/records/keepsakes';
import { isProved, NO_EVIDENCE, withEvidence, type Evidence } from './evidence';
import {
  findMilestone,
  MILESTONES,
  milestoneNamed,
  milestonesOf,
  type Milestone,
  type MilestoneId,
} from './milestones';
import { isPlacing, placedBy, startPlacing, type Placing } from './placing';
import { expected, isKnown, movedTo, placedRatings, rated, type Ratings } from './ratings';
import type { Try } from './tries';

/** Who is on the path. Age only sets where to start looking. */
export interface Learner extends Partial<Pick<Keepsakes, 'placed'>> {
  readonly age?: number;
}

/** When a milestone was learned, and the one whose tries showed it: itself, or a harder one that covers it. */
export interface Learned {
  readonly day: string;
  readonly by: MilestoneId;
}

export type Recent = Pick<Try, 'milestone' | 'right'>;

/** All that a history comes to, as plain JSON. Ratings choose what to practice; only evidence says what is learned. */
export interface Standing {
  readonly ratings: Ratings;
  readonly placing: Placing;
  readonly evidence: Readonly<Partial<Record<MilestoneId, Evidence>>>;
  readonly learned: Readonly<Partial<Record<MilestoneId, Learned>>>;
  /** When each was last tried. */
  readonly lastTried: Readonly<Partial<Record<MilestoneId, number>>>;
  /** How often each was tried on the last day of play. */
  readonly lastDay: { readonly day: string; readonly tries: Readonly<Partial<Record<MilestoneId, number>>> };
  /** The last few tries, oldest first. */
  readonly recent: readonly Recent[];
  /** How many of the last tries, running, were expected to be hard. */
  readonly hardRunning: number;
  /** Those that a grown-up moved the child to or past, which wait for no other strand. */
  readonly opened: readonly MilestoneId[];
}

const RECENT = 12;
/** An item is hard if, among three choices, it is expected to be right less often than this. */
const HARD_UNDER = 0.7;

export const isHard = ({ ratings }: Standing, milestone: Milestone): boolean =>
  expected(ratings, milestone, 1 / 3) < HARD_UNDER;

/** The milestone, and all that it covers. */
export const withCovered = (id: MilestoneId): MilestoneId[] => [
  id,
  ...(milestoneNamed(id).covers ?? []).flatMap(withCovered),
];

export const triesOn = ({ lastDay }: Standing, day: string): Standing['lastDay']['tries'] =>
  lastDay.day === day ? lastDay.tries : {};

export const wasMovedIn = ({ opened }: Standing, strand: Strand): boolean =>
  opened.some((id) => milestoneNamed(id).strand === strand);

/** While a newcomer is being placed, that sets the ratings of every strand that no grown-up has moved her in. */
function ratedBy(standing: Standing, made: Try): Pick<Standing, 'ratings' | 'placing'> {
  const ratings = rated(standing.ratings, made);
  if (!isPlacing(standing.placing)) return { ratings, placing: standing.placing };
  const placing = placedBy(standing.placing, made);
  const moved = MILESTONES.filter(({ strand }) => wasMovedIn(standing, strand)).map(
    ({ id }) => [id, ratings[id]] as const,
  );
  return { ratings: { ...placedRatings(placing), ...Object.fromEntries(moved) }, placing };
}

export function withTry(standing: Standing, made: Try): Standing {
  const { milestone, right, day, time } = made;
  const evidence = withEvidence(standing.evidence[milestone] ?? NO_EVIDENCE, made);
  const today = triesOn(standing, day);
  const { restsOn } = milestoneNamed(milestone);
  const proved = isProved(evidence, made) && (!restsOn || standing.learned[restsOn]) ? withCovered(milestone) : [];
  return {
    ...standing,
    ...(!made.beyond && ratedBy(standing, made)),
    evidence: { ...standing.evidence, [milestone]: evidence },
    learned: { ...Object.fromEntries(proved.map((id) => [id, { day, by: milestone }])), ...standing.learned },
    lastTried: { ...standing.lastTried, [milestone]: time },
    lastDay: { day, tries: { ...today, [milestone]: (today[milestone] ?? 0) + 1 } },
    recent: [...standing.recent, { milestone, right }].slice(-RECENT),
    hardRunning: isHard(standing, milestoneNamed(milestone)) ? standing.hardRunning + 1 : 0,
  };
}

function withMove(standing: Standing, to: Milestone): Standing {
  const upTo = milestonesOf(to.strand).slice(0, to.place + 1);
  return {
    ...standing,
    ratings: movedTo(standing.ratings, to),
    opened: [...standing.opened, ...upTo.map(({ id }) => id)],
  };
}

/** Plays a history through, with each move by a grown-up at the time when it was made. */
export function standingOf({ age, placed = {} }: Learner, tries: readonly Try[]): Standing {
  const moves = Object.values(placed).flatMap(({ milestone, time }) => {
    const to = findMilestone(milestone);
    return to ? [{ to, time: Date.parse(time) }] : [];
  });
  const placing = startPlacing(age);
  const fresh: Standing = {
    ratings: placedRatings(placing),
    placing,
    evidence: {},
    learned: {},
    lastTried: {},
    lastDay: { day: '', tries: {} },
    recent: [],
    hardRunning: 0,
    opened: [],
  };
  return [...tries, ...moves]
    .sort((a, b) => a.time - b.time)
    .reduce((standing, event) => ('to' in event ? withMove(standing, event.to) : withTry(standing, event)), fresh);
}

/** Milestones that have gone well, but are not learned until another day bears them out. */
export function sprouting({ learned, evidence }: Standing): Milestone[] {
  return MILESTONES.filter(({ id }) => !learned[id] && (evidence[id]?.weight ?? 0) > 1.5);
}

/** Whether what a milestone needs from other strands is known. */
export function isOpen({ ratings, opened }: Standing, { id, after = [] }: Milestone): boolean {
  return opened.includes(id) || after.every((needed) => isKnown(ratings, milestoneNamed(needed)));
}

/** The first of a strand that is not known, or that waits for another strand. */
export function frontOf(standing: Standing, strand: Strand): Milestone | undefined {
  return milestonesOf(strand).find((one) => !isKnown(standing.ratings, one) || !isOpen(standing, one));
}

/** The milestone that is being worked on. Missing while the strand waits for another, and once it is all learned. */
export function workingOn(standing: Standing, strand: Strand): Milestone | undefined {
  const front = frontOf(standing, strand);
  if (front && isOpen(standing, front)) return front;
  return milestonesOf(strand).findLast(({ id, place }) => place < (front?.place ?? Infinity) && !standing.learned[id]);
}
