import { milestoneNamed } from './milestones';
import type { Try } from './tries';

/** Two children are weighed against each other: one who has it and slips, and one who knows a quarter and guesses the rest. */
const SLIP = 0.1;
const PARTLY = 0.25;
/**
 * The odds for the first child that are asked for, as logarithms. With three choices, they are seven right in a row for
 * the whole milestone, four for the greatest number that is given, and two for each number that the milestone adds.
 */
const ENOUGH = { whole: 4, given: 2.3, added: 1.1 };
/** One number may be behind by a slip, and no more. */
const LEAST_FOR_A_NUMBER = -1.7;
/** Old misses weigh no more than this, so that a child who has caught on is not held to them for long. */
const FLOOR = -3.2;
const DAYS = 2;
const RIGHT_A_DAY = 2;
const GIVEN_KEPT = 18;

/** All that is known of one milestone. */
export interface Evidence {
  readonly weight: number;
  /** The same for each number or color that has been asked, and the unaided right answers by day. Both start again at the floor. */
  readonly byNumber: Readonly<Record<number, number>>;
  readonly rightByDay: Readonly<Record<string, number>>;
  /** For give N: the latest numbers that were asked for, and what was given. */
  readonly given: readonly (readonly [wanted: number, given: number])[];
}

export const NO_EVIDENCE: Evidence = { weight: 0, byNumber: {}, rightByDay: {}, given: [] };

function givenAfter({ given: earlier }: Evidence, { milestone, right, wanted, given }: Try): Evidence['given'] {
  // A right answer that needed a cue is neither knowing nor mistaking.
  const tells =
    milestoneNamed(milestone).gives && wanted !== undefined && given !== undefined && right === (given === wanted);
  return tells ? [...earlier, [wanted, given] as const].slice(-GIVEN_KEPT) : earlier;
}

export function withEvidence(evidence: Evidence, made: Try): Evidence {
  const { day, right, chance, about, beyond } = made;
  const given = givenAfter(evidence, made);
  if (beyond) return { ...evidence, given };
  const partly = chance + (1 - chance) * PARTLY;
  const weighed = (weight = 0): number =>
    Math.max(FLOOR, Math.min(ENOUGH.whole + 1, weight + Math.log(right ? (1 - SLIP) / partly : SLIP / (1 - partly))));
  const { byNumber, rightByDay } = evidence;
  const weight = weighed(evidence.weight);
  if (weight === FLOOR) return { ...NO_EVIDENCE, weight, given };
  return {
    weight,
    given,
    byNumber: about === undefined ? byNumber : { ...byNumber, [about]: weighed(byNumber[about]) },
    rightByDay: right ? { ...rightByDay, [day]: (rightByDay[day] ?? 0) + 1 } : rightByDay,
  };
}

/**
 * A number is known if it is given when it is asked for, and not when another is. A child who gives three
 * for every large number does not know three, so a larger one must have been asked for too.
 */
function givesOnly(top: number, { given, byNumber }: Evidence): boolean {
  const larger = given.filter(([wanted]) => wanted > top);
  const keptApart = top === 9 || 2 * larger.filter(([, gave]) => gave === top).length < larger.length;
  const gaveTop = given.filter(([, gave]) => gave === top);
  const mostlyMeant = 3 * gaveTop.filter(([wanted]) => wanted === top).length >= 2 * gaveTop.length;
  return keptApart && mostlyMeant && (byNumber[top] ?? 0) >= ENOUGH.given;
}

const goodDays = ({ rightByDay }: Evidence): string[] =>
  Object.keys(rightByDay).filter((day) => (rightByDay[day] ?? 0) >= RIGHT_A_DAY);

/** Whether all is there but the days, so that more of it today would prove nothing. */
export function needsAnotherDay(evidence: Evidence, day: string): boolean {
  return evidence.weight >= ENOUGH.whole - 1 && goodDays(evidence).join() === day;
}

/** Whether a milestone can be called learned, just after this try. Success with some numbers must not hide the others. */
export function isProved(evidence: Evidence, { milestone, day }: Try): boolean {
  const { gives, adds = [] } = milestoneNamed(milestone);
  const { weight, byNumber } = evidence;
  const days = goodDays(evidence);
  const eachHolds =
    Object.values(byNumber).every((one) => one >= LEAST_FOR_A_NUMBER) &&
    adds.every((number) => (byNumber[number] ?? 0) >= ENOUGH.added);
  return (
    weight >= ENOUGH.whole &&
    days.length >= DAYS &&
    days.includes(day) &&
    eachHolds &&
    (!gives || givesOnly(gives, evidence))
  );
}
