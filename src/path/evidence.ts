import { milestoneNamed } from './milestones';
import type { Try } from './tries';

/** Two children are weighed against each other: one who has it and slips, and one who knows a quarter and guesses the rest. */
const SLIP = 0.1;
const PARTLY = 0.25;
/** The odds for the first child, as a logarithm, that are asked for. With three choices, that is seven right in a row. */
const ENOUGH = 4;
/** Old misses weigh no more than this, so that a child who has caught on is not held to them for long. */
const FLOOR = -3.2;
const DAYS = 2;
const RIGHT_A_DAY = 2;
/** Single numbers and colors are judged on this many of the latest tries. */
const GIVEN_KEPT = 18;

/** All that is known of one milestone. */
export interface Evidence {
  readonly weight: number;
  /** Unaided right answers by day, since the weight was last at its floor. */
  readonly rightByDay: Readonly<Record<string, number>>;
  /** The latest numbers or colors that were asked for, and what was given. */
  readonly given: readonly (readonly [wanted: number | null, given: number | null])[];
}

export const NO_EVIDENCE: Evidence = { weight: 0, rightByDay: {}, given: [] };

export function withEvidence(evidence: Evidence, { day, right, chance, wanted, given, beyond }: Try): Evidence {
  // A right answer that needed a cue is neither given nor mistaken.
  const answer = right || given !== wanted ? (given ?? null) : null;
  const noted = { ...evidence, given: [...evidence.given, [wanted ?? null, answer] as const].slice(-GIVEN_KEPT) };
  if (beyond) return noted;
  const partly = chance + (1 - chance) * PARTLY;
  const weight = Math.min(ENOUGH + 1, evidence.weight + Math.log(right ? (1 - SLIP) / partly : SLIP / (1 - partly)));
  if (weight <= FLOOR) return { ...noted, weight: FLOOR, rightByDay: {} };
  const rightByDay = right
    ? { ...evidence.rightByDay, [day]: (evidence.rightByDay[day] ?? 0) + 1 }
    : evidence.rightByDay;
  return { ...noted, weight, rightByDay };
}

/** Whether there are some tries, and at least two in three are right. */
const mostly = (tries: Evidence['given']): boolean =>
  tries.length > 0 && 3 * tries.filter(([wanted, gave]) => wanted === gave).length >= 2 * tries.length;

/** Whether one number or color keeps being missed, which success with the others must not hide. */
function hasGap(given: Evidence['given'], top = Infinity): boolean {
  return given.some(([one]) => {
    const tries = given.filter(([wanted]) => wanted === one);
    return one !== null && one <= top && tries.filter(([, gave]) => gave !== one).length > 1 && !mostly(tries);
  });
}

/**
 * Wynn's test of knowing a number: it is given when it is asked for, and not when another is. A child who gives three
 * for every large number does not know three, so a larger one must have been asked for too.
 */
function givesOnly(top: number, given: Evidence['given']): boolean {
  const larger = given.filter(([wanted]) => (wanted ?? 0) > top);
  const keptApart =
    top === 9 || (larger.length > 0 && 2 * larger.filter(([, gave]) => gave === top).length < larger.length);
  return (
    keptApart &&
    [top - 1, top].every(
      (n) => mostly(given.filter(([wanted]) => wanted === n)) && mostly(given.filter(([, gave]) => gave === n)),
    )
  );
}

/** Whether all is there but the days, so that more of it today would prove nothing. */
export function needsAnotherDay(evidence: Evidence | undefined, day: string): boolean {
  const days = Object.entries(evidence?.rightByDay ?? {}).filter(([, right]) => right >= RIGHT_A_DAY);
  return (evidence?.weight ?? 0) >= ENOUGH - 1 && days.length === 1 && days[0]?.[0] === day;
}

/** Whether a milestone can be called learned, just after this try. */
export function isProved(evidence: Evidence, { milestone, day }: Try): boolean {
  const { gives } = milestoneNamed(milestone);
  const days = Object.values(evidence.rightByDay).filter((right) => right >= RIGHT_A_DAY).length;
  const today = evidence.rightByDay[day] ?? 0;
  return (
    evidence.weight >= ENOUGH &&
    days >= DAYS &&
    today >= RIGHT_A_DAY &&
    !hasGap(evidence.given, gives) &&
    (!gives || givesOnly(gives, evidence.given))
  );
}
