import { STRANDS, type Strand } from '../../activities/ids';
import { milestoneNamed, milestonesOf, type Milestone } from '../../path/milestones';
import { frontOf, isOpen, sprouting, workingOn, type Learned, type Standing } from '../../path/standing';
import { isKnown } from '../../path/ratings';
import type { Try } from '../../path/tries';

/** Early misses would hide how a milestone goes now, so this many of its latest tries are also counted apart. */
const LATELY = 10;

/** First tries that were right without help, out of all, and the number of days on which any was made. */
export interface Count {
  readonly right: number;
  readonly tries: number;
  readonly days: number;
}

/** `promising` and `passed` lie behind the place where play has got to, and are not learned. */
export type Status = 'learned' | 'working' | 'promising' | 'passed' | 'ahead';

export interface Step {
  readonly milestone: Milestone;
  readonly status: Status;
  readonly learned?: Learned;
  readonly count: Count;
  readonly lately?: Count;
  /** For give N: the two numbers that decide it, where they have been asked for. */
  readonly given: readonly (Count & { readonly number: number })[];
}

export interface StrandProgress {
  readonly strand: Strand;
  readonly steps: readonly Step[];
  /** After a move back, it can be one that is learned. */
  readonly working?: Step;
  readonly next?: Step;
  /** What `next` needs first from another strand. */
  readonly waitsFor?: Milestone;
}

function countOf(tries: readonly Try[]): Count {
  const days = new Set(tries.map(({ day }) => day)).size;
  return { right: tries.filter(({ right }) => right).length, tries: tries.length, days };
}

function evidenceOf({ id, gives }: Milestone, all: readonly Try[]): Pick<Step, 'count' | 'lately' | 'given'> {
  const tries = all.filter(({ milestone, beyond }) => milestone === id && !beyond);
  const given = (gives ? [gives - 1, gives] : [])
    .map((number) => ({ number, ...countOf(tries.filter(({ wanted }) => wanted === number)) }))
    .filter((count) => count.tries > 0);
  return { count: countOf(tries), lately: tries.length > LATELY ? countOf(tries.slice(-LATELY)) : undefined, given };
}

function strandProgress(strand: Strand, standing: Standing, tries: readonly Try[]): StrandProgress {
  const [current, front, promising] = [workingOn(standing, strand), frontOf(standing, strand), sprouting(standing)];
  function statusOf(milestone: Milestone, { right, tries: asked }: Count): Status {
    if (standing.learned[milestone.id]) return 'learned';
    if (milestone === current) return 'working';
    if (front && milestone.place >= front.place) return 'ahead';
    // A step that she has answered, and mostly well, was not passed over.
    return promising.includes(milestone) || (right > 1 && 4 * right >= 3 * asked) ? 'promising' : 'passed';
  }
  const steps = milestonesOf(strand).map((milestone) => {
    const evidence = evidenceOf(milestone, tries);
    return {
      milestone,
      status: statusOf(milestone, evidence.count),
      learned: standing.learned[milestone.id],
      ...evidence,
    };
  });
  const next = steps.find(({ status }) => status === 'ahead');
  const needed = next && !isOpen(standing, next.milestone) ? (next.milestone.after ?? []) : [];
  const waitsFor = needed.map(milestoneNamed).find((one) => !isKnown(standing.ratings, one));
  return { strand, steps, working: current && steps[current.place], next, waitsFor };
}

export function progressOf(standing: Standing, tries: readonly Try[]): StrandProgress[] {
  return STRANDS.map((strand) => strandProgress(strand, standing, tries));
}

/** Oldest first. Of those that came on one day, the furthest along the path is last. */
export function learnedSteps(strands: readonly StrandProgress[]): (Step & { learned: Learned })[] {
  return strands
    .flatMap(({ steps }) => steps.flatMap(({ learned, ...step }) => (learned ? { ...step, learned } : [])))
    .sort((a, b) => a.learned.day.localeCompare(b.learned.day) || a.milestone.stage - b.milestone.stage);
}

/** Of those being worked on, the one that was met most on the last day of play, or else the earliest on the path. */
export function forTonight(strands: readonly StrandProgress[], tries: readonly Try[]): Milestone {
  const lastDay = tries.filter(({ day }) => day === tries.at(-1)?.day);
  const met = ({ id }: Milestone): number => lastDay.filter(({ milestone }) => milestone === id).length;
  const [chosen] = strands
    .flatMap(({ working }) => working?.milestone ?? [])
    .sort((a, b) => met(b) - met(a) || a.stage - b.stage);
  return chosen ?? milestoneNamed('score');
}
