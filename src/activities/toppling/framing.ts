import { clamp } from '../physics/hand';
import { APRON, unitFor, type Framing } from '../physics/view/camera';
import { SPACING } from './row';
import { REACH, type TopplingState } from './state';

const ACROSS = { marked: 2 * REACH + 1.4, unmarked: 4 * REACH + 0.6 };
/** From the table to the tile in the hand, or to a chicken in the air. */
const UP = { building: 5.1, falling: 4.9 };
/** The camera trails its aim, so it aims ahead of a running chain. */
const LEAD = 1.6;

/** What matters now, when no chain is running. */
function focusOf({ dials, phase, row, spots, placed, seated, run, hand, scene }: TopplingState): number {
  const aimedAt = (spot: number): number => {
    // Spacing can only be judged with the far side of the gap in view.
    const beyond = row.find(({ x }) => x > spot + REACH);
    return dials.marks || !beyond ? spot : Math.min((spot - SPACING + beyond.x) / 2, spot + REACH);
  };
  if (phase === 'holding') return aimedAt(spots[0] ?? hand.x);
  if (phase === 'setting' || phase === 'spilled') return aimedAt((scene?.drop && placed.at(-1)?.spot) ?? hand.x);
  if (phase === 'ready') return row.find(({ id }) => id === seated)?.x ?? 0;
  return phase === 'running' ? 0 : (row[run?.toppled ?? 0]?.x ?? Infinity);
}

/** Shows the whole row if it fits, and otherwise follows the hand, the newest chicken or the falling tiles. */
export function framingOf(state: TopplingState): Framing {
  const { dials, phase, row, spots, bell, blocks } = state;
  const building = phase === 'holding' || phase === 'setting' || phase === 'spilled';
  const rise = Math.max(0, ...blocks.map(({ top }) => top));
  const up = building ? UP.building : UP.falling;
  const left = Math.min(0, row[0]?.x ?? 0) - 1.9;
  const last = Math.max(row.at(-1)?.x ?? 0, building ? (spots.at(-1) ?? 0) : 0);
  const right = last + (bell ? 3.4 : 3);
  const focus = focusOf(state);
  const across = building && !dials.marks ? ACROSS.unmarked : ACROSS.marked;

  return (view, _pieces, front) => {
    const close = Math.min(view.width / across, unitFor(view, ACROSS.marked, up + rise, dials.size));
    const whole = view.width / (right - left);
    const unit = !building && whole > close * 0.6 ? Math.min(close, whole) : close;
    const half = view.width / unit / 2;
    const wanted = front ? front.x + (phase === 'running' ? LEAD : 0) : focus;
    const inRow = right - left <= 2 * half ? (left + right) / 2 : clamp(wanted, left + half, right - half);
    const slack = Math.max(0, half - across / 2);
    return { x: phase === 'holding' ? clamp(inRow, focus - slack, focus + slack) : inRow, y: -APRON, unit };
  };
}
