import type { Area, Place } from '../../boards/arrange';
import { inCells, type Cell } from '../../boards/cells';
import { span } from '../../boards/counts';

/** One way to share the felt between the model's stage and the choices. */
export interface Parting {
  readonly choices: 'below' | 'around' | 'beside';
  readonly stage: Required<Area>;
  /** In reading order. */
  readonly places: readonly Place[];
}

const SHARES = span(6, 18).map((part) => part / 24);
/** Of the biggest size at which choices could lie round the stage. */
const SIZES_AROUND = span(12, 20).map((part) => part / 20);

/** The space that is kept clear at the edge of the felt, where the screen can spare it. */
export const rimOf = ({ width, height, minSide }: Area): number =>
  Math.max(0, Math.min(14, (Math.min(width, height) - 6.5 * minSide) / 10));

/** Pairs of choices to the left and right of the stage, and the rest in a row under it. */
function around(count: number, pairs: number, cell: Cell, whole: Required<Area>): Parting[] {
  const { left, top, width, height } = whole;
  const under = count - 2 * pairs;
  // A last pair would leave a hole under the stage.
  if (under === 2) return [];
  const rows = pairs + Math.sign(under);
  const biggest = Math.min(height / (rows * cell.height), width / (Math.max(under, 2.5) * cell.width));
  return SIZES_AROUND.map((size) => {
    const side = size * biggest;
    const [across, down] = [cell.width * side, cell.height * side];
    const gap = whole.left / 2;
    const tall = under > 0 ? height - down : height;
    const placeAt = (x: number, y: number): Place => ({ x: left + x, y: top + y, side, angle: cell.angle });
    const flanks = span(1, pairs).flatMap((row) =>
      [across / 2, width - across / 2].map((x) => placeAt(x, ((row - 0.5) * tall) / pairs)),
    );
    const row = span(1, under).map((at) =>
      placeAt(under === 1 ? width / 2 : across / 2 + ((at - 1) * (width - across)) / (under - 1), height - down / 2),
    );
    return {
      choices: 'around',
      stage: { ...whole, left: left + across + gap, width: width - 2 * (across + gap), height: tall - (under && gap) },
      places: [...flanks, ...row],
    };
  });
}

/** The ways to part the felt. On a small one every pixel counts, so the choices are also given just what they need. */
export function partings(count: number, cell: Cell, felt: Area): Parting[] {
  const { minSide } = felt;
  const rim = rimOf(felt);
  const whole = { left: rim, top: rim, width: felt.width - 2 * rim, height: felt.height - 2 * rim, minSide };
  const cuts = (length: number, pitch: number): number[] =>
    [
      ...SHARES.map((share) => share * length),
      ...span(1, count).map((cells) => length - rim - cells * pitch * minSide - 0.01),
    ].filter((cut) => cut > 0);
  return [
    ...cuts(whole.height, cell.height).map((cut): Parting => ({
      choices: 'below',
      stage: { ...whole, height: cut },
      places: inCells(count, cell, { ...whole, top: cut + 2 * rim, height: whole.height - cut - rim }),
    })),
    ...span(1, Math.floor(count / 2)).flatMap((pairs) => around(count, pairs, cell, whole)),
    ...cuts(whole.width, cell.width).map((cut): Parting => ({
      choices: 'beside',
      stage: { ...whole, width: cut },
      places: inCells(count, cell, { ...whole, left: cut + 2 * rim, width: whole.width - cut - rim }),
    })),
  ];
}
