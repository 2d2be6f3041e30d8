import { STRANDS } from '../../src/activities/ids';
import { MILESTONES, milestonesOf, type Milestone } from '../../src/path/milestones';
import { frontOf, standingOf, type Learner } from '../../src/path/standing';
import { seededRandom, type Random } from '../../src/tiles/random';
import {
  knowingDice,
  knowingOnly,
  learningSteadily,
  mixingRedAndGreen,
  tappingAtRandom,
  tappingOnePlace,
} from './children';
import { playDay, timeOnDay, type Child, type Played } from './playing';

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

const IN_ORDER = [...MILESTONES].sort((a, b) => a.stage - b.stage);

/** A child knows the path up to some milestone, whatever her age. After one playtime, how far off is the strand that is furthest off? */
export function furthestOff(seed: number): number {
  const random = seededRandom(seed, 3);
  const known = IN_ORDER.slice(0, seed % (IN_ORDER.length + 1));
  const { standing } = playDay(beginning({ age: random.pick(AGES) }), knowingOnly(known, random), 0, random);
  const off = STRANDS.map((strand) => {
    const all = milestonesOf(strand);
    return Math.abs((frontOf(standing, strand)?.place ?? all.length) - all.filter((one) => known.includes(one)).length);
  });
  return Math.max(...off);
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
