import type { Strand } from '../activities/ids';
import { milestoneNamed, milestonesOf, type Milestone, type MilestoneId } from './milestones';
import type { Try } from './tries';

// Elo ratings, corrected for guessing (Pelánek, 2016). A milestone's rating is the log odds that the child knows it.

/** One part of a rating, and the tries that have moved it. */
interface Part {
  readonly value: number;
  readonly tries: number;
}

/** A try moves three parts, so that it also says a little about the rest of its strand, and less about the others. */
export interface Ratings {
  readonly overall: Part;
  readonly strands: Readonly<Partial<Record<Strand, Part>>>;
  readonly own: Readonly<Partial<Record<MilestoneId, Part>>>;
}

export const T = { slope: 1, oF: 1.5, oH: 10, sF: 2, sH: 5, mF: 1.2, mL: 1.2, mH: 3 };

const UNMOVED: Part = { value: 0, tries: 0 };
/** From this rating, four items in five are known without a guess. */
const KNOWN = 1.4;
/** No rating counts for more than this either way, so that one surprise can always be felt. */
const SUREST = 3.5;

/** The stage to look at first. */
const stageAt = (age: number): number => Math.max(0, Math.min(7.5, 1.7 * (age - 3.5)));

export function firstRatings(age = 0): Ratings {
  return { overall: { value: 1 + T.slope * stageAt(age), tries: 0 }, strands: {}, own: {} };
}

export function ratingOf({ overall, strands, own }: Ratings, { id, strand, stage }: Milestone): number {
  return overall.value + (strands[strand]?.value ?? 0) + (own[id]?.value ?? 0) - T.slope * stage;
}

export const isKnown = (ratings: Ratings, milestone: Milestone): boolean => ratingOf(ratings, milestone) >= KNOWN;

export const triesAt = ({ own }: Ratings, { id }: Milestone): number => own[id]?.tries ?? 0;

/** How likely a first try is to be right, where a blind guess has this chance. */
export function expected(ratings: Ratings, milestone: Milestone, chance: number): number {
  return chance + (1 - chance) / (1 + Math.exp(-ratingOf(ratings, milestone)));
}

/** A part moves far at first, and half as far after `halfLife` tries. */
function moved({ value, tries }: Part, surprise: number, first: number, halfLife: number, lasting = 0): Part {
  return { value: value + surprise * (lasting + first / (1 + tries / halfLife)), tries: tries + 1 };
}

function withRating(ratings: Ratings, milestone: Milestone, least: number, most: number): Ratings {
  const [rating, part] = [ratingOf(ratings, milestone), ratings.own[milestone.id] ?? UNMOVED];
  const value = part.value + Math.max(least, Math.min(most, rating)) - rating;
  return { ...ratings, own: { ...ratings.own, [milestone.id]: { ...part, value } } };
}

export function rated(ratings: Ratings, made: Try): Ratings {
  const milestone = milestoneNamed(made.milestone);
  const { id, strand } = milestone;
  const surprise = Number(made.right) - expected(ratings, milestone, made.chance);
  // Colors say nothing of numbers, or a child who cannot tell red from green would be held back in every strand.
  const overall = strand === 'color-names' ? ratings.overall : moved(ratings.overall, surprise, T.oF, T.oH);
  const strands = { ...ratings.strands, [strand]: moved(ratings.strands[strand] ?? UNMOVED, surprise, T.sF, T.sH) };
  const own = { ...ratings.own, [id]: moved(ratings.own[id] ?? UNMOVED, surprise, T.mF, T.mH, T.mL) };
  return withRating({ overall, strands, own }, milestone, -SUREST, made.right ? Infinity : KNOWN + 0.8);
}

/** Makes a milestone the first in its strand that is not known. */
export function movedTo(ratings: Ratings, to: Milestone): Ratings {
  return milestonesOf(to.strand).reduce(
    (last, one) =>
      one.place < to.place ? withRating(last, one, SUREST, Infinity) : withRating(last, one, -SUREST, -0.5),
    ratings,
  );
}
