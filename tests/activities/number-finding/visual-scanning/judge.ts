import type { ChooseTurn } from '../../../../src/activities/contract';
import { placesOf } from '../../../../src/activities/number-finding/visual-scanning/layout';
import type { ScanDials, ScanState } from '../../../../src/activities/number-finding/visual-scanning/levels';
import { LIMITS } from '../../limits';
import judgeSearch from '../judge';

export { tilesOn } from '../judge';

export default function judge(state: ScanState, turn: ChooseTurn): string[] {
  return turn.prompt.key === 'visualScanning.say.touchAnchor' ? ['anchor'] : judgeSearch(state, turn);
}

/**
 * How far the eye travels on a tablet, in pixels, going from the top left always to the nearest tile that it must look at.
 * With color the targets show at a glance, so it goes only to them. Without, it must visit every tile.
 */
export function difficulty(state: ScanState, dials: ScanDials): number {
  const isTarget = (at: number) => [state.tiles[at].low, state.tiles[at].high].includes(state.number);
  const toVisit = placesOf(state, LIMITS.landscape).filter((_, at) => !dials.colored || isTarget(at));
  let [eye, traveled] = [{ x: 0, y: 0 }, 0];
  const away = ({ x, y }) => Math.hypot(x - eye.x, y - eye.y);
  while (toVisit.length > 0) {
    const nearest = toVisit.sort((a, b) => away(b) - away(a)).pop()!;
    traveled += away(nearest);
    eye = nearest;
  }
  return Math.round(traveled);
}
