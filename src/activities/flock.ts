import * as v from 'valibot';
import { readLocalOr, writeLocal } from '../storage/local';

export const FLOCK_SIZE = 9;

const KEY = 'flock';
const FlockSchema = v.object({ version: v.literal(1), runs: v.pipe(v.number(), v.integer(), v.minValue(0)) });

const finishedRuns = (): number => readLocalOr(KEY, FlockSchema, { version: 1, runs: 0 }).runs;

export function hatchedCount(): number {
  return Math.min(FLOCK_SIZE, finishedRuns());
}

export interface Care {
  readonly hen: number;
  readonly kind: 'hatched' | 'fed';
}

/** What the next finished run does: it hatches a chicken, or once all are out, feeds the next in turn. */
export function nextCare(): Care {
  const runs = finishedRuns();
  return { hen: runs % FLOCK_SIZE, kind: runs < FLOCK_SIZE ? 'hatched' : 'fed' };
}

export function countFinishedRun(): void {
  writeLocal(KEY, { version: 1, runs: finishedRuns() + 1 });
}
