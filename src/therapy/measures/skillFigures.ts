import type { ErrorKind } from '../../storage/item';
import { MEASURES, SKILL_MEASURES, type CarriedName, type Measure, type SkillMeasure } from '../../storage/measures';
import { timingsOf, type Tally, type Timing } from '../../storage/tally';
import { reportedUnder } from './reported';
import { groupedBy, sum } from './statistics';

/** A share hidden or a wait is reached when this many in a hundred are right, of at least this many items. */
const MASTERY = { percent: 80, items: 5 };

/** A measure's value, with the counts behind it. */
export interface Figure {
  /** Null where the items were tried and nothing was reached, which is neither a zero nor a missing session. */
  value: number | null;
  /** How many items the value rests on. */
  items: number;
  /** How many were right, and of how many. */
  fraction?: { part: number; whole: number };
  /** For omissions: how many targets lay on that side. */
  targets?: number;
  /** For a rate: the time spent answering. */
  seconds?: number;
  /** For a span: nothing longer was tried, so the client may hold more. */
  longestTried?: boolean;
  /** Items that count towards a goal only because their cue was permitted. */
  credited?: number;
}

export interface SkillFigure extends Figure {
  measure: SkillMeasure;
  /** Only for a measure that each way of answering has its own figure of. */
  timing?: Timing;
}

/** How many cued items of these tallies a goal takes as right. */
export type Credit = (tallies: readonly Tally[]) => number;

type Reckon = (tallies: readonly Tally[], credit: Credit) => Figure | undefined;

const scoredIn = (tallies: readonly Tally[]): number =>
  sum(tallies.map(({ outcomes }) => outcomes.independent + outcomes.cued + outcomes.missed));

const rightIn = (tallies: readonly Tally[], credit: Credit): number =>
  sum(tallies.map(({ outcomes }) => outcomes.independent)) + credit(tallies);

/** The work at each amount that its items carried, the greatest first. */
function byAmount(name: CarriedName, tallies: readonly Tally[]): { amount: number; work: Tally[] }[] {
  return groupedBy(tallies, ({ carried }) => carried?.[name])
    .flatMap((work) => {
      const amount = work[0].carried?.[name];
      return amount === undefined ? [] : { amount, work };
    })
    .sort((a, b) => b.amount - a.amount);
}

const itemsAt = (amounts: readonly { work: Tally[] }[]): number => scoredIn(amounts.flatMap(({ work }) => work));

/** An amount with too few items of its own borrows the next harder ones, so that moving up soon costs nothing. */
const greatestMastered =
  (name: CarriedName): Reckon =>
  (tallies, credit) => {
    const amounts = byAmount(name, tallies);
    const items = itemsAt(amounts);
    for (const [at, { amount, work }] of amounts.entries()) {
      const judged = amounts
        .slice(0, at)
        .reduceRight((some, harder) => (scoredIn(some) < MASTERY.items ? [...some, ...harder.work] : some), work);
      const fraction = { part: rightIn(judged, credit), whole: scoredIn(judged) };
      if (fraction.whole >= MASTERY.items && 100 * fraction.part >= MASTERY.percent * fraction.whole)
        return { value: amount, items, fraction, credited: credit(judged) };
    }
    return items > 0 ? { value: null, items } : undefined;
  };

const longestSequence: Reckon = (tallies, credit) => {
  const lengths = byAmount('span', tallies);
  const longest = lengths.find(({ work }) => rightIn(work, credit) > 0);
  const items = itemsAt(lengths);
  if (items === 0) return undefined;
  const credited = credit(longest?.work ?? []);
  return { value: longest?.amount ?? null, items, credited, longestTried: longest === lengths[0] };
};

const rightAMinute: Reckon = (tallies, credit) => {
  const seconds = sum(tallies.map(({ durationMs }) => durationMs)) / 1000;
  if (seconds === 0) return undefined;
  const fraction = { part: rightIn(tallies, credit), whole: scoredIn(tallies) };
  return { value: (60 * fraction.part) / seconds, items: fraction.whole, fraction, seconds, credited: credit(tallies) };
};

const errorCount =
  (kind: ErrorKind): Reckon =>
  (tallies) => ({ value: sum(tallies.map(({ errors }) => errors?.[kind] ?? 0)), items: scoredIn(tallies) });

const meanExtraMoves: Reckon = (tallies) => {
  const amounts = byAmount('extra-moves', tallies);
  const items = itemsAt(amounts);
  const moves = sum(amounts.map(({ amount, work }) => amount * scoredIn(work)));
  return items > 0 ? { value: moves / items, items } : undefined;
};

/** The measures that count one kind of error. */
export const ERRORS_COUNTED = { 'old-rule-errors': 'old-rule', 'false-starts': 'false-start' } as const;

const RECKONINGS: Record<SkillMeasure, Reckon> = {
  'most-hidden': greatestMastered('most-hidden'),
  'longest-wait': greatestMastered('longest-wait'),
  span: longestSequence,
  'backward-span': longestSequence,
  'right-a-minute': rightAMinute,
  'old-rule-errors': errorCount(ERRORS_COUNTED['old-rule-errors']),
  'false-starts': errorCount(ERRORS_COUNTED['false-starts']),
  'extra-moves': meanExtraMoves,
};

/** One of a ladder's measures, from those of the tallies whose level or dials report it. */
export function skillFigure(
  measure: SkillMeasure,
  tallies: readonly Tally[],
  timing: Timing,
  credit: Credit = () => 0,
): SkillFigure | undefined {
  const { timed } = MEASURES[measure];
  const meant = tallies.filter(
    (tally) => scoredIn([tally]) > 0 && (!timed || tally.timing === timing) && reportedUnder(tally).includes(measure),
  );
  const figure = meant.length > 0 ? RECKONINGS[measure](meant, credit) : undefined;
  return figure && { ...figure, measure, ...(timed && { timing }) };
}

/** The figures of one scope: give it the tallies of one level, or all that a session has of one ladder. */
export function skillFigures(tallies: readonly Tally[], scope: Measure['scope']): SkillFigure[] {
  const reported = new Set(tallies.flatMap(reportedUnder));
  return SKILL_MEASURES.filter((measure) => reported.has(measure) && MEASURES[measure].scope === scope).flatMap(
    (measure) => timingsOf(measure).flatMap((timing) => skillFigure(measure, tallies, timing) ?? []),
  );
}
