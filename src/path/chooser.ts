import { STRANDS } from '../activities/ids';
import type { Random } from '../tiles/random';
import { needsAnotherDay } from './evidence';
import { milestoneNamed, milestonesOf, type Milestone } from './milestones';
import { ratingOf, triesAt } from './ratings';
import { frontOf, isHard, isOpen, withCovered, type Standing } from './standing';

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

type Weighted = readonly (readonly [Milestone, number])[];

const AIM = 0.8;
/** Below this rating a child is stuck, and the strand mostly rests. */
const STUCK = -1;
/** A missed kind of item comes back after this many others. */
const BACK_AFTER = 2;
const DAY_MS = 86_400_000;
export const C = { reachFrom: 3, reachEach: 2, newShare: 0.6, lag: 3 };

/** How many of the last tries, running, are like this. */
function running({ recent }: Standing, like: (one: Standing['recent'][number]) => boolean): number {
  return recent.length - 1 - recent.findLastIndex((one) => !like(one));
}

const isStuck = ({ ratings }: Standing, milestone: Milestone): boolean =>
  triesAt(ratings, milestone) > 2 && ratingOf(ratings, milestone) < STUCK;

/** The newest of each strand. While everything is right, it reaches past those that have never been tried. */
function newest(standing: Standing, { canPlay }: Occasion): Weighted {
  const reach = Math.max(0, Math.ceil((running(standing, ({ right }) => right) - C.reachFrom + 1) / C.reachEach));
  const fronts = STRANDS.flatMap((strand) => {
    const front = frontOf(standing, strand);
    if (!front) return [];
    const onward = milestonesOf(strand).slice(front.place);
    const shut = onward.findIndex((one) => !isOpen(standing, one));
    const open = onward.slice(0, shut < 0 ? undefined : shut).filter(canPlay);
    const near = open.filter(
      (one, at) => at === 0 || (one.stage <= front.stage + reach && triesAt(standing.ratings, front) === 0),
    );
    return near.at(-1) ?? [];
  });
  const least = Math.min(...fronts.filter((one) => !isStuck(standing, one)).map(({ stage }) => stage), 10);
  return fronts.map((one) => [one, isStuck(standing, one) ? 0.15 : Math.exp((least - one.stage) / C.lag)]);
}

/** What is known already: first what has yet to be proved, then what has not been met for days. */
function older(standing: Standing, { canPlay, day, time }: Occasion): Weighted {
  const known = STRANDS.flatMap((strand) => milestonesOf(strand).slice(0, frontOf(standing, strand)?.place)).filter(
    canPlay,
  );
  const covered = new Set(known.flatMap(({ id }) => withCovered(id).slice(1)));
  const top = Math.max(...known.map(({ stage }) => stage));
  function weightOf({ id, stage }: Milestone): number {
    const nearness = Math.exp((stage - top) / 4);
    if (covered.has(id)) return 0.02 * nearness;
    if (!standing.learned[id] && !needsAnotherDay(standing.evidence[id], day)) {
      // Finishing one proof at a time brings something to the yard sooner than starting them all.
      return (2 + Math.max(0, standing.evidence[id]?.weight ?? 0)) * nearness;
    }
    const days = (time - (standing.lastTried[id] ?? time)) / DAY_MS;
    return (0.05 + Math.min(1, days / 7)) * nearness;
  }
  return known.map((one) => [one, weightOf(one)]);
}

function draw(options: Weighted, standing: Standing, random: Random): Milestone | undefined {
  const last = standing.recent.at(-1);
  const strand = last && milestoneNamed(last.milestone).strand;
  const inStrand = running(standing, ({ milestone }) => milestoneNamed(milestone).strand === strand);
  // Two of a kind spare a child from finding out at every item what is wanted. More than three are dull.
  const again = !last?.right || inStrand > 2 ? 0.02 : inStrand === 1 ? 8 : 1;
  const weighted = options.map(([one, weight]) => [one, one.strand === strand ? weight * again : weight] as const);
  let left = random.float() * weighted.reduce((sum, [, weight]) => sum + weight, 0);
  return weighted.find(([, weight]) => (left -= weight) <= 0)?.[0];
}

/** The milestone that was missed a little earlier, unless it has come back since or the child is stuck on it. */
function dueBack(standing: Standing): Milestone | undefined {
  const [missed, ...since] = standing.recent.slice(-1 - BACK_AFTER);
  if (!missed || missed.right || since.length < BACK_AFTER) return undefined;
  const milestone = milestoneNamed(missed.milestone);
  return since.some((one) => one.milestone === milestone.id) || isStuck(standing, milestone) ? undefined : milestone;
}

/** The next milestone to practice. It is missing only if nothing at all can be played. */
export function chooseNext(standing: Standing, occasion: Occasion, random: Random): Choice | undefined {
  const { recent, ratings } = standing;
  const hardRunning = running(standing, ({ hard }) => hard);
  const allowed = (options: Weighted): Weighted => options.filter(([one]) => hardRunning < 2 || !isHard(standing, one));
  const [fresh, known] = [newest(standing, occasion), older(standing, occasion)];
  const rate = (recent.filter(({ right }) => right).length + AIM) / (recent.length + 1);
  const finding = ratings.overall.tries < 30;
  const wantsNew = finding ? rate >= AIM - 0.15 : rate >= AIM && (rate > 0.95 || random.float() < C.newShare);
  const back = dueBack(standing);
  const easy = fresh.filter(([one]) => !isHard(standing, one));
  const pools = [
    back && occasion.canPlay(back) ? [[back, 1] as const] : [],
    wantsNew ? fresh : [],
    [...known, ...easy],
    fresh,
  ].map(allowed);
  const milestone = draw(pools.find((pool) => pool.length > 0) ?? fresh, standing, random);
  if (!milestone) return undefined;
  // Where nothing is easy yet, a worked example is the rest between hard items.
  const rest = hardRunning >= 2 && isHard(standing, milestone);
  return { milestone, shown: rest || (milestone.shownFirst === true && !(milestone.id in standing.lastTried)) };
}
