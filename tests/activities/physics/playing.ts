import type { Activity, Dials } from '../../../src/activities/contract';
import { advance } from '../../../src/activities/run/advance';
import { startRun } from '../../../src/activities/run/deal';
import { nextEvent } from '../../../src/activities/run/nextEvent';
import { turnOf, type RunEvent } from '../../../src/activities/run/run';
import { LIMITS } from '../limits';

const MOMENT = { ms: 0, time: '2026-03-02T10:00:00.000-08:00', input: 'touch' } as const;

export function buttonToward(from: number, to: number): string {
  return Math.abs(to - from) < 0.001 ? 'drop' : to > from ? 'right' : 'left';
}

/** One board under the real runner. Each move waits for the simulation that it starts. */
export function play<State>(activity: Activity<never, State>, level: number, changes: Partial<Dials> = {}, seed = 1) {
  let run = startRun({ activity: activity.id, level, changes, seed, runId: 'run' }, LIMITS.landscape, MOMENT);

  async function send(event: RunEvent) {
    run = advance(run, { ...event, at: MOMENT });
    while (turnOf(run).kind === 'simulate') run = advance(run, { ...(await nextEvent(run)), at: MOMENT });
  }

  return {
    send,
    state: () => run.board.state as State,
    turn: () => turnOf(run),
    items: () => run.items,
    feedback: () => run.feedback?.phrase.key,
    async choose(...ids: string[]) {
      for (const id of ids) await send({ kind: 'choose', id });
    },
    place: (pose: { x?: number; y?: number; angle?: number }, release = true) =>
      send({ kind: 'place', pose: { x: 0, y: 0, angle: 0, ...pose }, release }),
    /** Follows the hints to the end of the board, but for the choices that `stray` makes. */
    async finish(stray?: (offered: readonly string[]) => string | undefined) {
      while (turnOf(run).kind !== 'done') await send(await nextEvent(run, (_, offered) => stray?.(offered)));
    },
  };
}
