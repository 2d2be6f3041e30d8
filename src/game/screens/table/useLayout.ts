import { useEffect, useMemo, useState } from 'react';
import { inWorker } from '../../bots/inWorker';
import { lay, layQuickly, openLayout, type Laying, type Layout } from '../../layout/layout';
import { layingsOf } from '../../layout/tables';
import type { Round } from '../../rules/round';

const layAside = inWorker(() => new Worker(new URL('./layout.worker.ts', import.meta.url), { type: 'module' }), lay);

/** A layout, and those found so far that follow from it. Stepping back and forth then costs nothing. */
interface Known {
  readonly layout: Layout;
  readonly next: Map<string, Known>;
}

const known = (layout: Layout): Known => ({ layout, next: new Map() });
const keyOf = ({ tile, on, place }: Laying): string => `${tile.id} ${on.id} ${place}`;

/** Goes as far as it can without a long repair, and names the play that needs one. */
function follow(start: Known, plays: readonly Laying[]): { reached: Known; slow?: Laying } {
  let reached = start;
  for (const play of plays) {
    let next = reached.next.get(keyOf(play));
    if (!next) {
      const layout = layQuickly(reached.layout, play);
      if (!layout) return { reached, slow: play };
      reached.next.set(keyOf(play), (next = known(layout)));
    }
    reached = next;
  }
  return { reached };
}

/** Where the round's tiles lie. While a worker makes room for a tile, it is the table before that tile. */
export function useLayout({ table, opening, rules }: Round): Layout {
  const start = useMemo(() => known(openLayout(opening, rules.arms)), [opening, rules.arms]);
  const plays = useMemo(() => layingsOf(table), [table]);
  const [, setRepaired] = useState<Layout>();
  const { reached, slow } = follow(start, plays);

  useEffect(() => {
    if (!slow) return;
    void layAside(reached.layout, slow).then((layout) => {
      reached.next.set(keyOf(slow), known(layout));
      setRepaired(layout);
    });
  }, [reached, slow]);

  return reached.layout;
}
