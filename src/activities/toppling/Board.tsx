import { useMemo, type ReactNode } from 'react';
import { useWords } from '../../words/useWords';
import type { BoardProps } from '../contract';
import { Bench } from '../physics/view/Bench';
import { framingOf } from './framing';
import { standing } from './row';
import { buttonsOf } from './rules';
import { heldPiece, isReadyRow, sceneOf, type TopplingState } from './state';

const ICONS = {
  left: 'back',
  drop: 'down',
  right: 'next',
  several: 'plus',
  ready: 'check',
  hen: 'hen',
  push: 'play',
  again: 'again',
  finish: 'check',
} as const;

export default function TopplingBoard({ state, limits }: BoardProps<TopplingState>): ReactNode {
  const { t } = useWords();
  const { dials, phase, run, row, spots, blocks } = state;
  const scene = useMemo(() => sceneOf(state), [state]);
  const held = useMemo(() => (state.phase === 'holding' ? heldPiece(state) : undefined), [state]);
  const lying = phase === 'fallen' || phase === 'done';
  const main = ['drop', 'push', lying && run?.complete && !isReadyRow(dials) ? 'finish' : 'again'];
  const built = dials.free ? String(row.length) : undefined;

  return (
    <Bench
      limits={limits}
      scene={scene}
      held={held}
      marks={held && dials.marks ? spots.map((spot) => standing(held.tile, spot, blocks)) : []}
      first={phase === 'ready' ? row[0] : undefined}
      framing={framingOf(state)}
      dials={dials}
      tally={lying && run ? t('toppling.tally', { done: run.toppled, total: row.length }) : built}
      buttons={buttonsOf(state).map((id) => ({
        id,
        icon: ICONS[id],
        label: t(`toppling.buttons.${id}`),
        accent: main.includes(id),
      }))}
    />
  );
}
