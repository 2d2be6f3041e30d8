import type { Strand } from '../activities/ids';
import type { Keepsakes } from '../storage/records/keepsakes';
import { isProved, NO_EVIDENCE, withEvidence, type Evidence } from './evidence';
import { MILESTONES, milestoneNamed, milestonesOf, type Milestone, type MilestoneId } from './milestones';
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

/** All that a history comes to, as plain JSON. */
export interface Standing {
  readonly evidence: Readonly<Partial<Record<MilestoneId, Evidence>>>;
  readonly learned: Readonly<Partial<Record<MilestoneId, Learned>>>;
}

const withCovered = (id: MilestoneId): MilestoneId[] => [id, ...(milestoneNamed(id).covers ?? []).flatMap(withCovered)];

export function withTry(standing: Standing, made: Try): Standing {
  const evidence = withEvidence(standing.evidence[made.milestone] ?? NO_EVIDENCE, made);
  const proved = isProved(evidence, made) ? withCovered(made.milestone) : [];
  const learned = {
    ...Object.fromEntries(proved.map((id) => [id, { day: made.day, by: made.milestone }])),
    ...standing.learned,
  };
  return { evidence: { ...standing.evidence, [made.milestone]: evidence }, learned };
}

export function standingOf(_learner: Learner, tries: readonly Try[]): Standing {
  return tries.reduce(withTry, { evidence: {}, learned: {} });
}

/** Milestones that have gone well, but are not learned until another day bears them out. */
export function sprouting(standing: Standing): Milestone[] {
  return MILESTONES.filter(({ id }) => !standing.learned[id] && (standing.evidence[id]?.weight ?? 0) > 1);
}

/** The milestone that is being worked on. Missing while the strand waits for another, and once it is finished. */
export function workingOn(standing: Standing, strand: Strand): Milestone | undefined {
  return milestonesOf(strand).find(({ id }) => !standing.learned[id]);
}
