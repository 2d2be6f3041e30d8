import type { ChooseTurn } from '../contract';
import { cuesOf } from './cues';
import { activityOf, isBoardOver, turnOf, type Run, type RunEvent } from './run';

export type Player = (turn: ChooseTurn, offered: readonly string[]) => string | undefined;

/** What happens next in a run that nobody watches. Unless `player` picks another choice, the hint is followed. */
export async function nextEvent(run: Run, player?: Player): Promise<RunEvent> {
  const turn = turnOf(run);
  if (turn.kind === 'done' || isBoardOver(run)) return { kind: 'next' };
  if (turn.kind === 'wait') return { kind: 'elapse' };
  if (turn.kind === 'simulate') return { kind: 'settle', outcome: await activityOf(run).simulate?.(run.board.state) };
  const id = player?.(turn, [...cuesOf(run).offered]) ?? turn.right[0];
  return id === undefined ? { kind: 'elapse' } : { kind: 'choose', id };
}
