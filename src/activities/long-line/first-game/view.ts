import { halfExtent, type Pose } from '../../../tiles/overlap';
import type { Place } from '../../boards/arrange';
import { snake } from '../../boards/snake';
import type { Box } from './layout';
import { laidCount, openTile, type Laid, type PlayState } from './state';

/** From one tile to the next along a line, in short sides. */
const STEP = 2.04;
/** The toes in the order in which they are laid. The middle one is last, so that a line goes straight on from it. */
const SPLAY = [-24, 24, 0];
const LARGEST = 132;
/** The table is shown whole as long as its tiles are this big, and otherwise the view follows the open end. */
const COMFORTABLE = 60;
const MARGIN = 0.25;

/** Moves along a pose's own length. */
export function along<T extends Pose>(pose: T, distance: number): T {
  const turn = (pose.angle * Math.PI) / 180;
  return { ...pose, x: pose.x + distance * Math.cos(turn), y: pose.y + distance * Math.sin(turn) };
}

/** The table from left to right, in short sides. A pose is turned so that its first half joins the tile before. */
export function posesOf(table: readonly Pick<Laid, 'as'>[]): Pose[] {
  const double = table.findIndex(({ as }) => as === 'double');
  const heel = double * STEP - 0.5;
  return table.map(({ as }, at): Pose => {
    if (as === 'double') return { x: heel, y: 0, angle: 90 };
    if (as === 'onward') return { x: heel + 1.54 + STEP, y: 0, angle: 0 };
    if (as !== 'toe') return { x: at * STEP, y: 0, angle: 0 };
    const angle = SPLAY[at - double - 1] ?? 0;
    return along({ x: heel + (angle === 0 ? 0.54 : 0.74), y: Math.sign(angle) * 1.02, angle }, 1);
  });
}

function boundsOf(poses: readonly Pose[]): Box {
  const reach = (axis: 'x' | 'y', way: number): number =>
    Math.max(...poses.map((pose) => way * pose[axis] + halfExtent(pose.angle)[axis]));
  const [left, top] = [-reach('x', -1), -reach('y', -1)];
  return { left, top, width: reach('x', 1) - left, height: reach('y', 1) - top };
}

function sideFor(poses: readonly Pose[], box: Box): number {
  const { width, height } = boundsOf(poses);
  return Math.min(LARGEST, box.width / (width + MARGIN), box.height / (height + MARGIN));
}

/** Places for all the poses, with those in `focus` in the box and as much as fits of what lies before them. */
export function framed(poses: readonly Pose[], focus: readonly Pose[], box: Box, most = LARGEST): Place[] {
  const side = Math.min(most, sideFor(focus, box));
  const [all, seen] = [boundsOf(poses), boundsOf(focus)];
  const spare = box.width / side - all.width;
  const ahead = Math.min(1.2, (box.width / side - seen.width) / 2);
  const following = Math.max(all.left - Math.min(0.4, ahead), seen.left + seen.width + ahead - box.width / side);
  const left = spare >= 0 ? all.left - spare / 2 : following;
  const middle = all.height * side <= box.height ? all.top + all.height / 2 : seen.top + seen.height / 2;
  return poses.map(({ x, y, angle }) => ({
    x: box.left + (x - left) * side,
    y: box.top + box.height / 2 + (y - middle) * side,
    side,
    angle,
  }));
}

/** A line has one place more than it has tiles, where the chicks wait. */
function linePlaces(state: PlayState, room: Box, least: number): Place[] {
  const poses = posesOf([...state.table, { as: 'line' }]);
  const laid = laidCount(state);
  const focus = poses.slice(laid - 1, laid + 1);
  // The hen stands on top of the tiles.
  const headroom = Math.min(0.22 * room.height, 0.7 * LARGEST);
  const box = { ...room, top: room.top + headroom, height: room.height - headroom };
  const winding = snake(poses.length, { ...box, minSide: 0 });
  if ((winding[0] as Place).side < Math.min(least, sideFor(focus, box))) return framed(poses, focus, box, least * 1.2);
  return winding.map((place) => ({ ...place, x: place.x + box.left, y: place.y + box.top }));
}

/** Where each of the table's tiles lies or will lie. Those far behind the open end can be outside the box. */
export function tablePlaces(state: PlayState, box: Box, minSide: number): Place[] {
  const { table, dials } = state;
  const least = Math.max(COMFORTABLE, minSide);
  if (dials.task === 'line') return linePlaces(state, box, least);
  const poses = posesOf(table);
  const laid = laidCount(state);
  const double = table.findIndex(({ as }) => as === 'double');
  const foot = poses.slice(double);
  const most = Math.max(least, sideFor(foot, box));
  if (sideFor(poses, box) >= Math.max(least, 0.8 * most)) return framed(poses, poses, box);
  const open = poses[openTile(table, laid)] as Pose;
  if (laid <= double) return framed(poses, [open, along(open, STEP)], box, most);
  const whole = table[laid]?.as === 'toe' ? foot.slice(0, SPLAY.length + 1) : foot;
  // Where a whole foot would be too small to count, the view keeps to the middle toe.
  const middle = [open, ...poses.slice(Math.max(laid, double + SPLAY.length)).slice(0, 1)];
  return framed(poses, sideFor(whole, box) < 0.5 * least && poses[laid] ? middle : whole, box, most);
}

/** The places to play on. Until a double is laid, nothing shows that it will lie crosswise. */
export function openPlaces({ table }: PlayState, laid: number, places: readonly Place[]): Place[] {
  const as = table[laid]?.as;
  const last = places[laid - 1] as Place;
  if (as === 'double') return [along(last, STEP * last.side)];
  return places.filter((_, at) => (as === 'toe' ? at >= laid && table[at]?.as === as : at === laid && as === 'line'));
}

export function isInside({ x, y, side, angle }: Place, { left, top, width, height }: Box): boolean {
  const reach = halfExtent(angle);
  const [across, down] = [reach.x * side - 4, reach.y * side - 4];
  return x - across >= left && x + across <= left + width && y - down >= top && y + down <= top + height;
}
