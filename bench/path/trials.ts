import { span } from '../../src/activities/boards/counts';
import { STRANDS } from '../../src/activities/ids';
import { MILESTONES, milestoneNamed, milestonesOf, type Milestone } from '../../src/path/milestones';
import { frontOf, standingOf, type Learner } from '../../src/path/standing';
import { triesOf } from '../../src/path/tries';
import { seededRandom, type Random } from '../../src/tiles/random';
import {
  givingUpTo,
  knowingDice,
  knowingOnly,
  learningSteadily,
  mixingRedAndGreen,
  tappingAtRandom,
  tappingOnePlace,
} from './children';
import { playBoard, playDay, timeOnDay, type Child, type Played } from './playing';

// One run of each simulated learner. The benchmark makes hundreds of each, and the tests a few.

const MONTH = 30;
const MOST_DAYS = 150;
const AGES = [undefined, 3, 4, 5, 6, 7];

const beginning = (learner: Learner): Played => ({ standing: standingOf(learner, []), tries: [] });
const learnedOf = ({ standing }: Played, among: readonly Milestone[]): Milestone[] =>
  among.filter(({ id }) => standing.learned[id]);

function playUntil(
  isOver: (played: Played, days: number) => boolean,
  child: Child,
  age: number | undefined,
  random: Random,
): Played & { days: number } {
  let [played, days] = [beginning({ age }), 0];
  while (days < MOST_DAYS && !isOver(played, days)) played = playDay(played, child, days++, random);
  return { ...played, days };
}

/** What is called learned after a month of taps at random, or always in one place. */
export function learnedByTapping(seed: number, how: 'random' | 'one place'): Milestone[] {
  const random = seededRandom(seed, 1);
  const child = how === 'random' ? tappingAtRandom(random) : tappingOnePlace((seed % 3) / 2);
  return learnedOf(
    playUntil((_, days) => days === MONTH, child, random.pick(AGES), random),
    MILESTONES,
  );
}

/** The counting milestones that are called learned after a month, in which a grown-up moves her to each of the ten in turn. */
export function countingPassedByDice(seed: number): Milestone[] {
  const random = seededRandom(seed, 2);
  const [counting, child] = [milestonesOf('counting-out'), knowingDice(random)];
  const age = random.pick(AGES);
  const passed = new Set<Milestone>();
  let played = beginning({ age });
  for (let day = 0; day < MONTH; day++) {
    const to = counting[Math.floor((day * counting.length) / MONTH)] as Milestone;
    const placed = { [to.strand]: { milestone: to.id, time: new Date(timeOnDay(day) - 1).toISOString() } };
    played = playDay({ ...played, standing: standingOf({ age, placed }, played.tries) }, child, day, random);
    for (const milestone of learnedOf(played, counting)) passed.add(milestone);
  }
  return [...passed];
}

/** Whether a child who can give only up to one less is said to have learned a give N, in 48 boards over twelve days. */
export function passesGivingByLuck(seed: number): boolean {
  const random = seededRandom(seed, 5);
  const milestone = milestoneNamed(seed % 2 === 0 ? 'give-3' : 'give-5');
  const child = givingUpTo((milestone.gives ?? 0) - 1, random);
  const items = span(0, 47).flatMap((board) =>
    playBoard(milestone, child(milestone), random.int(0, 2 ** 30), timeOnDay(board >> 2) + board),
  );
  return milestone.id in standingOf({}, triesOf(items)).learned;
}

const IN_ORDER = [...MILESTONES].sort((a, b) => a.stage - b.stage);

/** Each strand up to a place of its own, as far as what it needs from the others allows. */
function unevenly(random: Random): Milestone[] {
  const tops = new Map(STRANDS.map((strand) => [strand, random.int(0, milestonesOf(strand).length)]));
  return IN_ORDER.reduce<Milestone[]>((known, one) => {
    const needed = [...(one.after ?? []).map(milestoneNamed), ...milestonesOf(one.strand).slice(0, one.place)];
    return one.place < (tops.get(one.strand) ?? 0) && needed.every((earlier) => known.includes(earlier))
      ? [...known, one]
      : known;
  }, []);
}

/** A child knows the path up to some milestone, whatever her age. After one playtime, how far off is each strand? */
export function placedOff(seed: number, how: 'in order' | 'uneven'): number[] {
  const random = seededRandom(seed, 3);
  const known = how === 'uneven' ? unevenly(random) : IN_ORDER.slice(0, seed % (IN_ORDER.length + 1));
  const { standing } = playDay(beginning({ age: random.pick(AGES) }), knowingOnly(known, random), 0, random);
  return STRANDS.map((strand) => {
    const all = milestonesOf(strand);
    return Math.abs((frontOf(standing, strand)?.place ?? all.length) - all.filter((one) => known.includes(one)).length);
  });
}

export interface Journey {
  /** The playtimes until all that was waited for was learned. Missing if it never was. */
  readonly playtimes?: number;
  readonly firstTry: number;
  readonly learned: readonly Milestone[];
}

export const BESIDE_COLORS = MILESTONES.filter(({ strand }) => strand !== 'color-names');

/** A steady learner of four plays every day until she has learned all of `goal`. */
export function steadyJourney(seed: number, goal = MILESTONES, mixesRedAndGreen = false): Journey {
  const random = seededRandom(seed, 4);
  const steady = learningSteadily(random);
  const isOver = (played: Played): boolean => learnedOf(played, goal).length === goal.length;
  const played = playUntil(isOver, mixesRedAndGreen ? mixingRedAndGreen(steady, random) : steady, 4, random);
  const firstTry = played.tries.filter(({ right }) => right).length / played.tries.length;
  return { playtimes: isOver(played) ? played.days : undefined, firstTry, learned: learnedOf(played, MILESTONES) };
}
