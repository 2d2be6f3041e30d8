import type { Condition } from '../../storage/tally';
import type { Block } from './blocks';
import { pooledSearch, type Search } from './search';
import { groupedBy } from './statistics';
import { totalsOf, type Totals } from './totals';

/** All of a session's counted work on one task with one hand, whatever its levels. */
export interface TaskResult extends Pick<Condition, 'activity' | 'medium' | 'hand' | 'label'> {
  blocks: [Block, ...Block[]];
  totals: Totals;
  search: Search | undefined;
}

/** Searches come first, and the rest in the order played. */
export function taskResults(blocks: readonly Block[]): TaskResult[] {
  const counted = blocks.filter(({ totals }) => totals.counted > 0);
  return groupedBy(counted, ({ activity, medium, hand }) => `${activity} ${medium} ${hand}`)
    .map((same) => {
      const { activity, medium, hand, label } = same[0];
      const totals = totalsOf(same.flatMap(({ tallies }) => tallies));
      const search = pooledSearch(same.flatMap((block) => block.search?.boards ?? []));
      return { activity, medium, hand, label, blocks: same, totals, search };
    })
    .sort((a, b) => Number(!a.search) - Number(!b.search));
}
