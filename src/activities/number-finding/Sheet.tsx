import type { ReactNode } from 'react';
import { includesTile } from '../../tiles/tile';
import { phrase } from '../../words/phrase';
import { useWords } from '../../words/useWords';
import { Drawing, lookOf, Prompt, TilesToCircle } from '../sheets/parts';
import { perPageFor, type SheetProps, type Worksheet } from '../sheets/worksheet';
import type { FindingDials } from './levels';
import { showsCount, targetsOf, type FindingState } from './rules';

function Problem({ state, area, answers }: SheetProps<FindingState>): ReactNode {
  const { t } = useWords();
  const { dials, number, tiles, seed } = state;
  const targets = targetsOf(state);
  const anchorAt = dials.anchor === 'left' ? -6 : area.width + 6;
  return (
    <>
      <Prompt
        phrase={phrase('numberFinding.say.find', { number: { number, bare: !dials.picture } })}
        {...lookOf(dials)}
      >
        {(answers || showsCount(dials)) && t('print.sheet.toFind', { count: targets.length })}
      </Prompt>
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
