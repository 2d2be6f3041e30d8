import type { ItemResult, Reply } from '../contract';
import { placementValues } from '../physics/hand';
import { hasFallen, type Outcome } from '../physics/scene';
import { handOver, takeBack } from './building';
import { FLOCK, isReadyRow, sceneOf, stoppingGap, type TopplingState } from './state';

type Move = Reply<TopplingState>;

export function askedOf({ dials }: TopplingState): string {
  return dials.free ? 'topple freely' : `topple ${dials.tiles}, stand ${dials.missing}`;
}

function resultOf(state: TopplingState): ItemResult {
  const { dials, placed, effort, bumps, run, row, mostToppled: toppled } = state;
  const placement = placementValues(
    placed.flatMap(({ error }) => error ?? []),
    dials,
  );
  const neat = bumps === 0 && (!dials.marks || (placement['placement-error'] ?? 0) <= dials.tolerance);
  return {
    result: 'measured',
    measure: 'toppled',
    value: toppled,
    values: { toppled, ...placement, corrections: effort.corrections, drops: bumps },
    asked: askedOf(state),
    shown: row.map(({ id }) => id),
    // An untidy row that still fell to the end moves the level neither up nor down.
    success: dials.free || (run?.complete && !neat) ? undefined : run?.complete,
  };
}

/** A row that was begun and never pushed has no result. In free play, any push so far gives one. */
export function soFar(state: TopplingState): ItemResult | undefined {
  const { dials, phase, pushes, placed, bumps } = state;
  if (phase === 'done') return undefined;
  if (pushes.done > 0) return dials.free ? resultOf(state) : undefined;
  return placed.length + bumps > 0 ? { result: 'unfinished', asked: askedOf(state) } : undefined;
}

/** Whether a level's push is on record, and no further one is being asked for yet. */
export function isBetweenItems({ dials, phase, pushes }: TopplingState): boolean {
  return isReadyRow(dials) ? phase === 'fallen' : !dials.free && pushes.done > 0;
}

export function push(state: TopplingState): Move {
  const [first] = state.row;
  if (!first) return { state };
  return { state: { ...state, phase: 'running', scene: { ...sceneOf(state), push: { id: first.id, toward: 1 } } } };
}

/** A level records its first push, so that mending the row and pushing again is only play. */
export function finishRun(before: TopplingState, outcome: Outcome): Move {
  const { dials, row, bell } = before;
  const firstUp = row.findIndex((piece) => !hasFallen(piece, outcome));
  const toppled = firstUp < 0 ? row.length : firstUp;
  const complete = firstUp < 0 && (!bell || outcome.rang);
  const pushes = { ...before.pushes, done: before.pushes.done + 1 };
  const state: TopplingState = {
    ...before,
    phase: isReadyRow(dials) && pushes.done >= pushes.total ? 'done' : 'fallen',
    pushes,
    scene: undefined,
    wreck: outcome.pieces,
    run: { toppled, complete },
    mostToppled: Math.max(before.mostToppled, toppled),
  };
  return {
    state,
    ended: before.run || dials.free ? [] : [resultOf(state)],
    effect: complete && !bell ? 'chime' : undefined,
  };
}

/** Stands the row up again. Where the chain stopped, there is a spot for one more tile. */
export function standAgain(state: TopplingState): TopplingState {
  if (isReadyRow(state.dials)) {
    const firstHen = (state.firstHen + state.perches.length) % FLOCK;
    return handOver({ ...state, firstHen, run: undefined, mostToppled: 0 });
  }
  const gap = state.phase === 'fallen' ? stoppingGap(state) : undefined;
  if (gap === undefined) return handOver(state);
  return state.pile.length > 0 ? handOver({ ...state, spots: [gap] }) : takeBack(handOver(state));
}

export function finish(state: TopplingState): Move {
  return { state: { ...state, phase: 'done' }, ended: state.dials.free ? [resultOf(state)] : [] };
}
