import { STRANDS, type Strand } from '../activities/ids';
import type { Random } from '../tiles/random';
import { needsAnotherDay, NO_EVIDENCE } from './evidence';
import { milestoneNamed, milestonesOf, type Milestone } from './milestones';
import { chancesKnown, isPlacing } from './placing';
import { isKnown, isStuck } from './ratings';
import { frontOf, isHard, isOpen, triesOn, wasMovedIn, withCovered, type Recent, type Standing } from './standing';

export interface Occasion {
  readonly time: number;
  /** The day on the wall. */
  readonly day: string;
  /** False for what this screen or these settings cannot show, which is then passed over. */
  canPlay(milestone: Milestone): boolean;
}

export interface Choice {
  readonly milestone: Milestone;
  /** It is shown once before it is asked. */
  readonly shown: boolean;
}

/** Milestones, each with how much it is wanted. */
type Pool = readonly (readonly [Milestone, number])[];

/** The share of first tries that should be right. */
const AIM = 0.8;
const MOST_HARD_RUNNING = 2;
/** A kind of item that was missed comes back after this many others. */
const BACK_AFTER = 2;
/** While a newcomer is placed, a strand that a grown-up has moved her in is asked as often as one that is in doubt. */
const MOVED_DOUBT = 0.3;
/** After this many of one milestone in a day, others are much preferred. */
const ENOUGH_A_DAY = 5;
const WEEK_MS = 7 * 86_400_000;

/** How many of the last tries, running, are like this. */
function running({ recent }: Standing, like: (one: Recent) => boolean): number {
  return recent.length - 1 - recent.findLastIndex((one) => !like(one));
}

const isColor = ({ milestone }: Recent): boolean => milestoneNamed(milestone).strand === 'color-names';

/**
 * Some children will never tell every color apart. So colors have a fixed share of the time, smaller after a miss,
 * and the other strands have the rest however that goes.
 */
function hasHadItsShare({ recent, placing }: Standing, { strand }: Milestone): boolean {
  const colors = recent.filter(isColor);
  return (
    strand === 'color-names' && !isPlacing(placing) && colors.length >= (colors.every(({ right }) => right) ? 3 : 1)
  );
}

/** The part of a strand that could come next: from its first unknown milestone, up to one that waits for another strand. */
function onward(standing: Standing, strand: Strand, { canPlay }: Occasion): Milestone[] {
  const rest = milestonesOf(strand).slice(frontOf(standing, strand)?.place ?? Infinity);
  const shut = rest.findIndex((one) => !isOpen(standing, one));
  return rest.slice(0, shut < 0 ? undefined : shut).filter((one) => !isKnown(standing.ratings, one) && canPlay(one));
}

/** The newest of each strand. Those that lag come first, as does a grown-up's choice, but one in which the child is stuck mostly rests. */
function newest(standing: Standing, occasion: Occasion): Pool {
  const fronts = STRANDS.flatMap((strand) => onward(standing, strand, occasion)[0] ?? []);
  const least = Math.min(...fronts.filter((one) => !isStuck(standing.ratings, one)).map(({ stage }) => stage));
  const urgency = ({ id, stage }: Milestone): number =>
    standing.opened.includes(id) ? 2 : Math.exp((least - stage) / 4);
  return fronts.map((one) => [one, isStuck(standing.ratings, one) ? 0.2 : urgency(one)]);
}

/** For a newcomer: the strands that are most in doubt, and the further along them the longer she has been right. */
function doubtful(standing: Standing, occasion: Occasion): Pool {
  const chances = chancesKnown(standing.placing);
  const least = Math.max(0.5, AIM - 0.08 * running(standing, ({ right }) => right));
  return STRANDS.flatMap((strand) => {
    const open = onward(standing, strand, occasion);
    if (wasMovedIn(standing, strand)) return open[0] ? [[open[0], MOVED_DOUBT] as const] : [];
    const probe = open.findLast(({ place }) => (chances[strand][place] ?? 0) >= least) ?? open[0];
    const doubt = chances[strand].reduce((sum, chance) => sum + chance * (1 - chance), 0);
    return probe ? [[probe, doubt ** 2 + 1e-6] as const] : [];
  });
}

/** What is known already: first what has yet to be proved, then what has not been met for days. */
function older(standing: Standing, { canPlay, day, time }: Occasion): Pool {
  const known = STRANDS.flatMap((strand) => milestonesOf(strand).slice(0, frontOf(standing, strand)?.place)).filter(
    canPlay,
  );
  const covered = new Set(known.flatMap(({ id }) => withCovered(id).slice(1)));
  const top = Math.max(...known.map(({ stage }) => stage));
  function wanted({ id, restsOn }: Milestone): number {
    const evidence = standing.evidence[id] ?? NO_EVIDENCE;
    const waits = needsAnotherDay(evidence, day) || (restsOn && !standing.learned[restsOn]);
    const unproved = !standing.learned[id] && !waits;
    // Finishing the proofs that are begun brings something to the yard sooner than starting them all.
    if (unproved && (!covered.has(id) || evidence.weight > 1)) return 1 + Math.max(0, evidence.weight) ** 2;
    return covered.has(id) ? 0.02 : 0.05 + Math.min(1, (time - (standing.lastTried[id] ?? time)) / WEEK_MS);
  }
  return known.map((one) => [one, Math.max(0.01, wanted(one)) * Math.exp((one.stage - top) / 4)]);
}

/** The share of items that should be new, by how the last dozen went. */
function shareOfNew({ recent, placing }: Standing): number {
  // Misses that come from how a child sees colors must not hold back what is new in numbers.
  const tries = recent.filter((one) => one.right || !isColor(one));
  const rate = (tries.filter(({ right }) => right).length + AIM) / (tries.length + 1);
  if (isPlacing(placing)) return rate >= 0.55 ? 0.97 : 0.4;
  return rate >= AIM + 0.1 ? 0.8 : rate >= AIM - 0.05 ? 0.4 : 0.08;
}

function withShare(pool: Pool, share: number): Pool {
  const sum = pool.reduce((all, [, weight]) => all + weight, 0);
  return pool.map(([one, weight]) => [one, (share * weight) / sum]);
}

/** Two of a strand running spare a child from finding out at every item what is wanted. Many of one kind are dull. */
function variety(standing: Standing, { day }: Occasion, { id, strand }: Milestone): number {
  const inStrand = running(standing, ({ milestone }) => milestoneNamed(milestone).strand === strand);
  const overdone = Math.max(0, (triesOn(standing, day)[id] ?? 0) + 1 - ENOUGH_A_DAY);
  const lately = 0.6 ** standing.recent.filter(({ milestone }) => milestone === id).length / (1 + 4 * overdone ** 2);
  if (inStrand === 0) return lately;
  return lately * (inStrand > 2 || !standing.recent.at(-1)?.right ? 0.01 : inStrand === 1 ? 4 : 0.5);
}

/** What was missed a little earlier, unless it has come back since, or the child is stuck on it or has had enough of it. */
function dueBack(standing: Standing, { canPlay, day }: Occasion): Pool {
  const [missed, ...since] = standing.recent.slice(-1 - BACK_AFTER);
  if (!missed || missed.right || since.length < BACK_AFTER) return [];
  const milestone = milestoneNamed(missed.milestone);
  const due = !since.some((one) => one.milestone === milestone.id) && !isStuck(standing.ratings, milestone);
  // A newcomer's miss may have been far beyond her, so it need not come back.
  const overdone = (triesOn(standing, day)[milestone.id] ?? 0) >= ENOUGH_A_DAY;
  return due && !overdone && canPlay(milestone) ? [[milestone, isPlacing(standing.placing) ? 0.1 : 1000]] : [];
}

function draw(pool: Pool, random: Random): Milestone | undefined {
  let left = random.float() * pool.reduce((sum, [, weight]) => sum + weight, 0);
  return pool.find(([, weight]) => (left -= weight) <= 0)?.[0];
}

/** The next milestone to practice. It is missing only if nothing at all can be played. */
export function chooseNext(standing: Standing, given: Occasion, random: Random): Choice | undefined {
  const occasion = { ...given, canPlay: (one: Milestone) => !hasHadItsShare(standing, one) && given.canPlay(one) };
  const share = shareOfNew(standing);
  const fresh = isPlacing(standing.placing) ? doubtful(standing, occasion) : newest(standing, occasion);
  const mixed = [...withShare(fresh, share), ...withShare(older(standing, occasion), 1 - share)];
  const pool: Pool = [
    ...mixed.map(([one, weight]) => [one, weight * variety(standing, occasion, one)] as const),
    ...dueBack(standing, occasion),
  ];
  const needsRest = standing.hardRunning >= MOST_HARD_RUNNING;
  const easy = pool.filter(([one]) => !isHard(standing, one));
  const milestone = draw(needsRest && easy.length > 0 ? easy : pool, random);
  if (!milestone) return undefined;
  // Where nothing is easy yet, a worked example is the rest between hard items.
  const isFirst = milestone.shownFirst === true && !(milestone.id in standing.lastTried);
  const rests = needsRest && easy.length === 0 && standing.hardRunning % MOST_HARD_RUNNING === 0;
  return { milestone, shown: isFirst || rests };
}
