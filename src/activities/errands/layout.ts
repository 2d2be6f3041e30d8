import type { Area } from '../boards/arrange';

const RIM = 10;
/** The share of the felt that the hen gets, beside the task or above it. */
const CAST_SHARE = 0.25;
/** The task keeps at least this many targets' room each way. */
const LEAST_TARGETS = 3.9;

export interface ErrandLayout {
  /** Where the task is laid. */
  readonly task: Required<Area>;
  /** Where the hen waits for her things. Missing where the task needs all the room. */
  readonly cast?: Required<Area>;
}

export function errandLayout({ width, height, minSide }: Area, withCast = true): ErrandLayout {
  const whole = { left: RIM, top: RIM, width: width - 2 * RIM, height: height - 2 * RIM, minSide };
  const beside = width > 1.15 * height;
  const length = beside ? whole.width : whole.height;
  const taken = length * CAST_SHARE;
  if (!withCast || length - taken < LEAST_TARGETS * minSide) return { task: whole };
  return beside
    ? { cast: { ...whole, width: taken }, task: { ...whole, left: RIM + taken, width: length - taken } }
    : { cast: { ...whole, height: taken }, task: { ...whole, top: RIM + taken, height: length - taken } };
}
