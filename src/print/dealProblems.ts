import type { Activity, BoardLimits } from '../activities/contract';
import { dealBoard } from '../activities/run/deal';
import type { Board, Grade } from '../activities/run/run';
import type { Settings } from '../settings/schema';
import { TARGET_MIN } from '../settings/sizes';

/** Sheets are dealt as for a tablet on its side, so that large print eases a level just as the large screen does. */
export function limitsOnPaper(text: Settings['size'], colors: boolean, maxTiles: number): BoardLimits {
  return { width: 1110, height: 580, minSide: TARGET_MIN[text], colors, maxTiles };
}

/** The first boards of a seed. No question comes twice running, where there is another to ask. */
export function dealProblems(
  activity: Activity,
  seed: number,
  grade: Grade,
  limits: BoardLimits,
  count: number,
): Board['state'][] {
  let asked: string | undefined;
  return Array.from({ length: count }, (_, number) => {
    const { state } = dealBoard({ activity, seed }, grade, limits, number, asked);
    const turn = activity.turn(state);
    asked = turn.kind === 'choose' ? turn.asked : undefined;
    return state;
  });
}
