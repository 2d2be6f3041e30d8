import { lazy, Suspense, useLayoutEffect, useMemo, type ComponentType, type ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { TARGET_MIN } from '../../settings/sizes';
import { Icon } from '../../ui/art/Icon';
import { Felt } from '../../ui/Felt';
import { Target } from '../../ui/input/Target';
import { PhraseText } from '../../ui/PhraseText';
import { useBoxSize } from '../../ui/useBoxSize';
import { useWords } from '../../words/useWords';
import type { BoardProps } from '../contract';
import { cuesOf } from '../run/cues';
import { isBoardOver, type Run } from '../run/run';
import { BoardContext, type BoardControl } from './boardContext';
import styles from './BoardFelt.module.css';
import { Clutter } from './Clutter';
import type { RunControl } from './runControl';

type Board = ComponentType<BoardProps<unknown>>;

const BOARDS = Object.fromEntries(
  Object.entries(import.meta.glob<{ default: Board }>('../*/Board.tsx')).map(([path, load]) => [path, lazy(load)]),
);

function DealtBoard({ run, control: { activity, send, held } }: { run: Run; control: RunControl }): ReactNode {
  const Board = BOARDS[`../${activity.id}/Board.tsx`];
  const boardControl = useMemo<BoardControl>(
    () => ({ ...cuesOf(run), missed: run.open.missed, paused: held, act: send }),
    [run, held, send],
  );
  return (
    <BoardContext value={boardControl}>
      {activity.clutter?.(run.board.dials) && <Clutter limits={run.limits} className={styles.clutter} />}
      {Board && <Board key={run.board.number} state={run.board.state} limits={run.limits} />}
    </BoardContext>
  );
}

/** Measures the felt, and draws the activity's board in it. */
export function BoardFelt({ control }: { control: RunControl }): ReactNode {
  const { t } = useWords();
  const { size, maxTiles, brightPips, advance } = useSettings();
  const [measure, box] = useBoxSize();
  const { run, covered, send, fit } = control;

  useLayoutEffect(() => {
    if (box) fit({ ...box, minSide: TARGET_MIN[size], maxTiles, colors: brightPips === 'off' });
  }, [box, size, maxTiles, brightPips, fit]);

  const over = run !== undefined && isBoardOver(run);
  return (
    <Felt className={styles.felt}>
      <div ref={measure} className={styles.board} data-board={run?.board.number} data-covered={covered || undefined}>
        <Suspense>{run && <DealtBoard run={run} control={control} />}</Suspense>
      </div>
      {run?.feedback?.tone === 'right' && (
        <p className={styles.praise} data-feedback="right">
          <Icon name="check" />
          <span>
            <PhraseText phrase={run.feedback.phrase} />
          </span>
        </p>
      )}
      {over && advance === 'tap' && (
        <Target look="accent" className={styles.next} onActivate={() => send({ kind: 'next' })}>
          {t('runner.next')}
          <Icon name="next" />
        </Target>
      )}
    </Felt>
  );
}
