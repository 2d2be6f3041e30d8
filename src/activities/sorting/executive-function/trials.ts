import { evenShare } from '../../boards/counts';
import type { ItemResult, Setup } from '../../contract';
import type { ExecutiveDials } from './levels';

/** A board that asks one short question after another. */
export interface Trials<Trial> {
  readonly dials: ExecutiveDials;
  readonly trials: readonly Trial[];
  readonly at: number;
  /** One answer could be luck, so while a level is being found the whole board is one item. */
  readonly probe: boolean;
}

/** The fewest trials that neither a fixed answer nor a fixed rule gets through. */
export const PROBE_TRIALS = 3;

/** How many trials a board gets: the first of `sizes` that lets the run come out even, or else all that are left. */
export function roundLength(sizes: readonly number[], { items }: ExecutiveDials, setup: Setup<ExecutiveDials>): number {
  const { probe, itemsLeft = items } = setup;
  if (probe) return PROBE_TRIALS;
  return sizes.some((size) => itemsLeft % size === 0) ? evenShare(sizes, items, itemsLeft) : itemsLeft;
}

export const trialOf = <Trial>({ trials, at }: Trials<Trial>): Trial => trials[at] as Trial;

export const isLast = ({ trials, at }: Trials<unknown>): boolean => at === trials.length - 1;

export const itemCount = ({ trials, probe }: Trials<unknown>): number => (probe ? 1 : trials.length);

/** The items that end with this trial. A probe's one item ends at its first miss or its last trial. */
export function endedBy(state: Trials<unknown>, item: ItemResult): ItemResult[] {
  const missed = item.result === 'missed' && !item.guess;
  return !state.probe || missed || isLast(state) ? [item] : [];
}
