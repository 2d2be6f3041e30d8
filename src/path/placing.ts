import { span } from '../activities/boards/counts';
import { STRANDS, type Strand } from '../activities/ids';
import { milestoneNamed, milestonesOf } from './milestones';
import type { Try } from './tries';

// Where a newcomer's ratings begin. Elo alone would take several playtimes to find out, with seven strands to ask about.

/** This many tries, about one playtime, go to finding out where a child is. */
const PLACING_TRIES = 36;
const SLIP = 0.07;
/** The stages that a child may be at, taken all in all. */
const STAGES = span(-2, 24).map((half) => half / 2);
/** How many stages a child may be from others of her age, and a strand from her other strands. */
const SPREAD = { age: 3, strand: 1.3, colors: 3 };
/** The share of strands that are anywhere at all, whatever the child's other strands. */
const UNEVEN = 0.12;

export interface Placing {
  /** The stage to look at first. */
  readonly from: number;
  readonly tries: number;
  /** For each strand, how well knowing none of its milestones, its first one, its first two… explains the tries. */
  readonly fits: Readonly<Record<Strand, readonly number[]>>;
}

const byStrand = <Value>(of: (strand: Strand) => Value): Record<Strand, Value> =>
  Object.fromEntries(STRANDS.map((strand) => [strand, of(strand)])) as Record<Strand, Value>;

const sum = (values: readonly number[]): number => values.reduce((all, value) => all + value, 0);

function asShares(values: readonly number[]): number[] {
  const all = sum(values);
  return values.map((value) => value / all);
}

/** For each strand and stage, how likely a child is to know none of the strand's milestones, its first one… */
const USUAL = byStrand((strand) => {
  const spread = strand === 'color-names' ? SPREAD.colors : SPREAD.strand;
  return STAGES.map((stage) => {
    const past = [1, ...milestonesOf(strand).map((one) => 1 / (1 + Math.exp((1.7 * (one.stage - stage)) / spread)))];
    return past.map((share, known) => (1 - UNEVEN) * (share - (past[known + 1] ?? 0)) + UNEVEN / past.length);
  });
});

export function startPlacing(age = 0): Placing {
  const from = Math.max(0, Math.min(8, 1.7 * (age - 3)));
  return { from, tries: 0, fits: byStrand((strand) => span(0, milestonesOf(strand).length).map(() => 1)) };
}

export const isPlacing = ({ tries }: Placing): boolean => tries < PLACING_TRIES;

export function placedBy(placing: Placing, { milestone, right, chance }: Try): Placing {
  const { strand, place } = milestoneNamed(milestone);
  const fit = placing.fits[strand].map((before, known) => {
    const getsRight = known > place ? 1 - SLIP : chance;
    return before * (right ? getsRight : 1 - getsRight);
  });
  return { ...placing, tries: placing.tries + 1, fits: { ...placing.fits, [strand]: asShares(fit) } };
}

/** For each strand, how likely the child is to know each of its milestones. */
export function chancesKnown({ from, fits }: Placing): Record<Strand, number[]> {
  const joint = byStrand((strand) =>
    USUAL[strand].map((usual) => usual.map((share, known) => share * (fits[strand][known] ?? 0))),
  );
  const explained = byStrand((strand) => joint[strand].map(sum));
  return byStrand((strand) => {
    // Colors say nothing of numbers, or a child who cannot tell red from green would be held back in every strand.
    const others = STRANDS.filter((other) => other !== strand && other !== 'color-names');
    const weights = STAGES.map((stage, at) =>
      others.reduce(
        (weight, other) => weight * (explained[other][at] ?? 0),
        1 / (1 + ((stage - from) / SPREAD.age) ** 2),
      ),
    );
    const shares = asShares(
      fits[strand].map((_, known) => sum(weights.map((weight, at) => weight * (joint[strand][at]?.[known] ?? 0)))),
    );
    return milestonesOf(strand).map(({ place }) => sum(shares.slice(place + 1)));
  });
}
