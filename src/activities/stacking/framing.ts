import { reachOf } from '../physics/scene';
import { APRON, boundsOf, SLANT, unitFor, wideShot, type Framing } from '../physics/view/camera';
import { HOVER, type StackingState } from './state';
import { attitudeOf, baseOf, summitOf } from './tower';

const ACROSS = 5.6;
/** How much is seen from bottom to top: the hand, and enough of the tower to aim at. */
const UP = { flat: 4, edge: 4.6, end: 5.2, mixed: 5.2 };

/** Close on the top of a growing tower; far enough back to see all of one that is finished or falling. */
export function framingOf({ dials, phase, tower, way }: StackingState): Framing {
  const summit = summitOf(tower);
  const base = baseOf(dials);
  return (view, pieces) => {
    const unit = unitFor(view, ACROSS, UP[way], dials.size);
    const falling = pieces.some((piece, storey) => storey <= tower.length && Math.abs(Math.sin(2 * piece.angle)) > 0.4);
    if (phase === 'holding' || (phase === 'dropping' && !falling)) {
      const sky = 0.25 + (view.height / unit - UP[way]) * 0.4;
      const headroom = HOVER + 2 * reachOf(attitudeOf(way, 0)).y + SLANT.y + sky;
      return { x: summit.x + SLANT.x / 4, y: Math.max(-APRON, summit.y + headroom - view.height / unit), unit };
    }
    const { left, right, top } = boundsOf(pieces);
    const reach = Math.max(-left, right, base.right - SLANT.x);
    const tall = phase === 'dropping' ? Math.max(top, summit.y) : top;
    return wideShot(view, { left: -reach, right: reach, top: tall }, unit);
  };
}
