import { Suspense, useMemo, type ReactNode } from 'react';
import { useBoxSize } from '../../ui/useBoxSize';
import type { Activity, BoardLimits } from '../contract';
import { ActivityPicture } from '../pictures/ActivityPicture';
import { dealBoard } from '../run/deal';
import { BoardContext, useBoardStore, type BoardControl } from './boardContext';
import styles from './BoardFelt.module.css';
import { boardPath, BOARDS } from './boards';
import { Clutter } from './Clutter';

const TABLET: BoardLimits = { width: 1110, height: 580, minSide: 48, maxTiles: 55, colors: true };
const STILL: BoardControl = { offered: new Set(), dimmed: new Set(), paused: true, pictured: true, act() {} };

function SmallBoard({ activity, level, scale }: { activity: Activity; level: number; scale: number }): ReactNode {
  const { dials, state } = useMemo(() => {
    const board = dealBoard({ activity, seed: level }, { level }, TABLET, 0);
    return { ...board, state: activity.pictured?.(board.state) ?? board.state };
  }, [activity, level]);
  const Board = BOARDS[boardPath(activity.id)];
  const { width, height } = TABLET;
  return (
    <span className={styles.smallBoard} style={{ width, height, transform: `scale(${scale})` }} data-size="standard">
      <BoardContext value={useBoardStore(STILL)}>
        {activity.clutter?.(dials) && <Clutter limits={TABLET} className={styles.clutter} />}
        <Suspense>{Board && <Board state={state} limits={TABLET} />}</Suspense>
      </BoardContext>
    </span>
  );
}

/** A level as it really looks on a tablet, drawn small. Nothing in it can be chosen. */
export function LevelPicture({ activity, level }: { activity: Activity; level: number }): ReactNode {
  const [measure, box] = useBoxSize();
  return (
    <span ref={measure} className={styles.picture} style={{ aspectRatio: TABLET.width / TABLET.height }} aria-hidden>
      {activity.simulate ? (
        <ActivityPicture id={activity.id} className={styles.emblem} />
      ) : (
        box && <SmallBoard activity={activity} level={level} scale={box.width / TABLET.width} />
      )}
    </span>
  );
}
