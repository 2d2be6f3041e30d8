import { Suspense, useDeferredValue, useLayoutEffect, useMemo, type ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { TARGET_MIN } from '../../settings/sizes';
import { Felt } from '../../ui/Felt';
import { useBoxSize } from '../../ui/useBoxSize';
import { cuesBetween } from '../run/cues';
import { turnOf, type Run } from '../run/run';
import { BoardContext, useBoardStore, type BoardControl } from './boardContext';
import styles from './BoardFelt.module.css';
import { boardPath, BOARDS } from './boards';
import { Clutter } from './Clutter';
import type { RunControl } from './runControl';

interface BoardFeltProps extends Pick<BoardControl, 'speaking'> {
  control: RunControl;
}

function DealtBoard({ run, speaking, control: { activity, send, held } }: BoardFeltProps & { run: Run }): ReactNode {
  // The board on screen stays the same component, even if it has been loaded ahead meanwhile.
  const { Board } = useMemo(() => ({ Board: BOARDS[boardPath(activity.id)] }), [activity.id]);
  // A cue that comes or goes changes half the board, so it follows the tile that was touched by a frame.
  const earlier = useDeferredValue(run);
  const turn = turnOf(run);
  const spoken = turn.kind === 'choose' ? turn.spoken : undefined;
  const boardControl = useMemo<BoardControl>(
    () => ({ ...cuesBetween(earlier, run), missed: run.open.missed, spoken, speaking, paused: held, act: send }),
    [earlier, run, spoken, speaking, held, send],
  );
  return (
    <BoardContext value={useBoardStore(boardControl)}>
      {activity.clutter?.(run.board.dials) && <Clutter limits={run.limits} className={styles.clutter} />}
      {Board && <Board key={run.board.number} state={run.board.state} limits={run.limits} />}
    </BoardContext>
  );
}

/** Measures the felt, and draws the activity's board in it. */
export function BoardFelt({ control, speaking }: BoardFeltProps): ReactNode {
  const { size, maxTiles, brightPips, side } = useSettings();
  const [measure, box] = useBoxSize();
  const { run, covered, fit } = control;

  useLayoutEffect(() => {
    if (box) fit({ ...box, minSide: TARGET_MIN[size], maxTiles, colors: brightPips === 'off', side });
  }, [box, size, maxTiles, brightPips, side, fit]);

  return (
    <Felt className={styles.felt} data-all-corners={(run && run.seats.length > 2) || undefined}>
      <div ref={measure} className={styles.board} data-board={run?.board.number} data-covered={covered || undefined}>
        <Suspense>{run && <DealtBoard run={run} control={control} speaking={speaking} />}</Suspense>
      </div>
    </Felt>
  );
}
