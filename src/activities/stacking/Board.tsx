import { useMemo, type ReactNode } from 'react';
import { useWords } from '../../words/useWords';
import type { BoardProps } from '../contract';
import { reachOf, SKIN } from '../physics/scene';
import { Bench } from '../physics/view/Bench';
import { useBestHeight } from './best';
import { framingOf } from './framing';
import { buttonsOf } from './rules';
import { heldPiece, sceneOf, type StackingState } from './state';
import { goalHeight, summitOf } from './tower';

const ICONS = { left: 'back', drop: 'down', right: 'next', way: 'again', crown: 'hen', push: 'play' } as const;

export default function StackingBoard({ state, limits }: BoardProps<StackingState>): ReactNode {
  const { t } = useWords();
  const { dials, tower } = state;
  const scene = useMemo(() => sceneOf(state), [state]);
  const held = useMemo(() => (state.phase === 'holding' ? heldPiece(state) : undefined), [state]);
  const best = useBestHeight(state.height);
  const summit = summitOf(tower);
  const count = dials.free ? String(tower.length) : t('stacking.tally', { done: tower.length, total: dials.tiles });
  const showsBest = best > 0 && (state.phase === 'crowned' || limits.width > 6 * limits.minSide);

  return (
    <Bench
      limits={limits}
      scene={scene}
      held={held}
      marks={held && dials.guide ? [{ ...held, x: summit.x, y: summit.y + reachOf(held).y + SKIN }] : []}
      goal={dials.free ? undefined : goalHeight(dials)}
      framing={framingOf(state)}
      dials={dials}
      tally={showsBest ? `${count}\n${t('stacking.best', { best })}` : count}
      buttons={buttonsOf(state).map((id) => ({
        id,
        icon: ICONS[id],
        label: t(`stacking.buttons.${id}`),
        accent: id === 'drop' || id === 'push',
      }))}
    />
  );
}
