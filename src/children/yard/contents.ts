import { giftsFor, hatchedHens } from '../../activities/flock';
import { MILESTONES, type Milestone, type MilestoneId } from '../../path/milestones';
import { sprouting, type Standing } from '../../path/standing';
import type { Keepsakes } from '../../storage/records/keepsakes';
import { localTimestamp } from '../../storage/time';

/** These milestones grow the thing of an earlier one. */
const GROWS: Partial<Record<MilestoneId, MilestoneId>> = {
  'numeral-5': 'numeral-3',
  'numeral-9': 'numeral-3',
  'hear-5': 'hear-2',
  'hear-9': 'hear-2',
};

/** A piece of ground with one thing on it, or with the sprout of one. */
export interface Plot {
  /** Its first milestone. */
  readonly id: MilestoneId;
  /** The milestone that it has grown to. */
  readonly grown?: MilestoneId;
  /** More is on its way. */
  readonly sprouts: boolean;
  /** The keys that touching it adds to `seen`. It is new while there are any. */
  readonly news: readonly string[];
  /** Which of its news matters most. */
  readonly newest?: 'thing' | 'sprout';
  /** The day on which its thing was learned. */
  readonly day?: string;
}

/**
 * Besides milestones, `seen` has `sprout:`, `hen:` and `gift:` for what has been touched, and `plot:` for the moment at
 * which each plot was first shown. Plots are laid out in that order, so a new one never moves an old one.
 * `grown:` keeps a thing that was shown but not touched, in case a merge or a correction changes the history.
 */
export const plotKey = (id: MilestoneId): string => `plot:${id}`;
const grownKey = (id: MilestoneId): string => `grown:${id}`;
const sproutKey = ({ id }: Milestone): string => `sprout:${id}`;

const shownAt = (seen: Keepsakes['seen'], id: MilestoneId): number => Date.parse(seen[plotKey(id)] ?? '') || 0;

/** The keys that showing a plot adds to `seen`. */
export const notesOf = ({ id, grown }: Plot): string[] => [plotKey(id), ...(grown ? [grownKey(grown)] : [])];

/** `seen`, with each new plot noted after all the others, even if the clock has been put back. */
export function withPlots(seen: Keepsakes['seen'], plots: readonly Plot[], now: number): Keepsakes['seen'] {
  const last = Math.max(now, ...plots.map(({ id }) => shownAt(seen, id)));
  const notes = plots.flatMap((plot, at) =>
    notesOf(plot).map((key) => [key, localTimestamp(new Date(last + 1 + at))] as const),
  );
  return { ...Object.fromEntries(notes), ...seen };
}

export function plotsOf({ seen }: Pick<Keepsakes, 'seen'>, standing: Standing): Plot[] {
  const growing = sprouting(standing);
  const isGrown = ({ id }: Milestone): boolean => id in standing.learned || id in seen || grownKey(id) in seen;
  const plots = MILESTONES.filter(({ id }) => !GROWS[id]).flatMap(({ id, stage }) => {
    const own = MILESTONES.filter((one) => (GROWS[one.id] ?? one.id) === id);
    const grown = own.findLast(isGrown);
    const sprouts = own.filter(
      (one) => one.place > (grown?.place ?? -1) && (growing.includes(one) || sproutKey(one) in seen),
    );
    if (!grown && sprouts.length === 0 && !(plotKey(id) in seen)) return [];
    const newThings = own.filter((one) => isGrown(one) && !(one.id in seen)).map((one) => one.id);
    const newSprouts = sprouts.map(sproutKey).filter((key) => !(key in seen));
    const plot: Plot = {
      id,
      grown: grown?.id,
      day: grown && standing.learned[grown.id]?.day,
      sprouts: !grown || sprouts.length > 0,
      news: [...newThings, ...newSprouts],
      newest: newThings.length > 0 ? 'thing' : newSprouts.length > 0 ? 'sprout' : undefined,
    };
    return { plot, stage, since: shownAt(seen, id) || Number.MAX_SAFE_INTEGER };
  });
  return plots
    .sort((a, b) => a.since - b.since || Number(!a.plot.grown) - Number(!b.plot.grown) || a.stage - b.stage)
    .map(({ plot }) => plot);
}

/** Each hen's gifts in turn. After these she gets a treat each time, which she eats. */
const GIFTS = ['clothes', 'clothes', 'clothes', 'chick', 'chick', 'butterfly'] as const;

export interface Resident {
  readonly hen: number;
  readonly chicks: number;
  readonly butterfly: boolean;
  readonly news: readonly string[];
  readonly newest?: 'hatched' | 'treat' | (typeof GIFTS)[number];
  /** The day on which she hatched, or got her last gift. */
  readonly day?: string;
}

export function residentsOf({ hatched, gifts, seen }: Pick<Keepsakes, 'hatched' | 'gifts' | 'seen'>): Resident[] {
  return hatchedHens({ hatched }).map((hen) => {
    const own = giftsFor(gifts, hen);
    const kinds = GIFTS.slice(0, own.length);
    const news = [`hen:${hen}`, ...own.map((gift) => `gift:${gift}`)].filter((key) => !(key in seen));
    const latest = own.length === 0 ? 'hatched' : (GIFTS[own.length - 1] ?? 'treat');
    return {
      hen,
      chicks: kinds.filter((kind) => kind === 'chick').length,
      butterfly: kinds.includes('butterfly'),
      news,
      newest: news.length > 0 ? latest : undefined,
      day: gifts[own.at(-1) ?? ''] ?? hatched[hen],
    };
  });
}
