import type { ReactNode } from 'react';
import { includesTile } from '../../tiles/tile';
import { targetsOf } from '../boards/search/state';
import { Drawing, lookOf, TilesToCircle } from '../sheets/parts';
import { SearchPrompt } from '../sheets/SearchPrompt';
import { perPageFor, type SheetProps, type Worksheet } from '../sheets/worksheet';
import type { FindingDials, FindingState } from './levels';
import { callOf } from './rules';

function Problem({ state, area, answers }: SheetProps<FindingState>): ReactNode {
  const { dials, tiles, seed } = state;
  const targets = targetsOf(state);
  const anchorAt = dials.anchor === 'left' ? -6 : area.width + 6;
  return (
    <>
      <SearchPrompt call={callOf(state)} state={state} answers={answers} />
      <Drawing area={area} clutter={dials.clutter}>
        {dials.anchor !== 'none' && <path d={`M${anchorAt} 0v${area.height}`} stroke="var(--alert)" strokeWidth={12} />}
        <TilesToCircle
          tiles={tiles}
          how={dials}
          area={area}
          seed={seed}
          right={answers && ((tile) => includesTile(targets, tile))}
          {...lookOf(dials)}
        />
      </Drawing>
    </>
  );
}

export default {
  perPage: ({ tiles }) => perPageFor(tiles),
  how: () => 'print.how.circleAll',
  Problem,
} satisfies Worksheet<FindingDials, FindingState>;
