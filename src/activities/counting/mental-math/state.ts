import type { MathDials } from './levels';
import type { Pair, Problem } from './problem';

export interface MathState extends Problem {
  readonly dials: MathDials;
  /** A running total is `ready`, and then `passing` while each tile but the last is shown and taken away. */
  readonly stage: 'ready' | 'passing' | 'answer' | 'over';
  /** How many tiles have left. */
  readonly gone: number;
  readonly typed: string;
  readonly missed: boolean;
}

export const pairInView = ({ pairs, gone }: MathState): Pair => pairs[gone] as Pair;

export const isRunning = ({ pairs }: MathState): boolean => pairs.length > 1;

/** The working is shown after a miss, and with the right answer. */
export const showsWorking = ({ missed, stage }: MathState): boolean => missed || stage === 'over';
