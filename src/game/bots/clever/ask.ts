import type { Move } from '../../rules/round';
import { movesFor, type SeatView } from '../../rules/view';
import { inWorker } from '../inWorker';
import { choose } from './choose';

const chooseAside = inWorker(
  () => new Worker(new URL('./clever.worker.ts', import.meta.url), { type: 'module' }),
  choose,
);

/** The `clever` bot's move, thought out off the main thread. */
export async function askClever(view: SeatView, seed: number): Promise<Move> {
  const moves = movesFor(view);
  return moves[moves.length === 1 ? 0 : await chooseAside(JSON.stringify(view), seed)] as Move;
}
