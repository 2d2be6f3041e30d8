import { MILESTONES, milestoneNamed, milestonesOf, type Milestone, type MilestoneId } from './milestones';
import { chancesKnown, type Placing } from './placing';
import type { Try } from './tries';

/** Elo ratings, corrected for guessing (Pelánek, 2016). Each is the log odds that the child knows a milestone. */
export type Ratings = Readonly<Record<MilestoneId, number>>;

/** From this rating, four items in five are known without a guess. */
const KNOWN = 1.4;
/** How far a full surprise moves a rating, and its neighbor's. A right answer moves further, since children also learn. */
const STEP = { right: 2.7, missed: 1.9, next: 0.5, earlier: 0.25 };
/** Ratings stay within these, so that a few tries can always turn one round. What was never tried is no lower than `untried`. */
const BOUNDS = { least: -2, untried: -0.5, most: 3.5 };

const within = (rating: number, least = BOUNDS.least): number => Math.max(least, Math.min(BOUNDS.most, rating));

export const isKnown = (ratings: Ratings, { id }: Milestone): boolean => ratings[id] >= KNOWN;

/** It has been missed again and again. */
export const isStuck = (ratings: Ratings, { id }: Milestone): boolean => ratings[id] < -1.4;

/** How likely a first try is to be right, where a blind guess has this chance. */
export function expected(ratings: Ratings, { id }: Milestone, chance: number): number {
  return chance + (1 - chance) / (1 + Math.exp(-ratings[id]));
}

export function placedRatings(placing: Placing): Ratings {
  const chances = chancesKnown(placing);
  return Object.fromEntries(
    MILESTONES.map(({ id, strand, place }) => {
      const chance = Math.min(0.999, chances[strand][place] ?? 0);
      return [id, within(Math.log(chance / (1 - chance)), BOUNDS.untried)];
    }),
  ) as Ratings;
}

/** A right answer also speaks for the next milestone, and a miss against the one before. */
export function rated(ratings: Ratings, { milestone: id, right, chance }: Try): Ratings {
  const milestone = milestoneNamed(id);
  const surprise = Number(right) - expected(ratings, milestone, chance);
  const neighbor = milestonesOf(milestone.strand)[milestone.place + (right ? 1 : -1)];
  const moved = { ...ratings, [id]: within(ratings[id] + (right ? STEP.right : STEP.missed) * surprise) };
  if (!neighbor || isKnown(ratings, neighbor) === right) return moved;
  const nudged = ratings[neighbor.id] + (right ? STEP.next : STEP.earlier) * surprise;
  // Only its own tries can carry a neighbor over the line, either way.
  return {
    ...moved,
    [neighbor.id]: right ? Math.min(nudged, Math.max(0, ratings[neighbor.id])) : Math.max(nudged, KNOWN),
  };
}

/** Makes a milestone the first in its strand that is not known. */
export function movedTo(ratings: Ratings, to: Milestone): Ratings {
  const moved = milestonesOf(to.strand).map(
    ({ id, place }) => [id, place < to.place ? BOUNDS.most : BOUNDS.untried] as const,
  );
  return { ...ratings, ...Object.fromEntries(moved) };
}
