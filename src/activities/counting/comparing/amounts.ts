import type { Random } from '../../../tiles/random';
import { span } from '../../boards/counts';
import { dealFace, type Face } from '../../errands/faces';
import { DIALS, type ComparingDials } from './levels';

type Follows = (fewer: number, more: number) => boolean;

const FOLLOWS: Record<ComparingDials['apart'], Follows> = {
  far: (fewer, more) => more - fewer >= 3 && more >= 2 * fewer,
  near: (fewer, more) => more - fewer === 2 || more - fewer === 3,
  close: (fewer, more) => more - fewer === 1,
};
/** Fewer than this are told apart at a glance, however close they are. */
const LEAST_CLOSE = 4;

function chains(length: number, numbers: readonly number[], follows: Follows): number[][] {
  if (length === 1) return numbers.map((number) => [number]);
  return chains(length - 1, numbers, follows).flatMap((chain) =>
    numbers.filter((next) => follows(chain.at(-1) as number, next)).map((next) => [...chain, next]),
  );
}

/** Different amounts from fewest to most, as far apart as the dials say, or else as far as the range allows. */
export function dealAmounts(wanted: number, { range, apart }: ComparingDials, random: Random): number[] {
  const count = Math.min(wanted, range);
  const ways = DIALS.apart.slice(DIALS.apart.indexOf(apart)).map((way) => {
    const least = way === 'close' ? Math.max(1, Math.min(LEAST_CLOSE, range - count - 2)) : 1;
    return chains(count, span(least, range), FOLLOWS[way]);
  });
  return random.pick(ways.find((way) => way.length > 0) as number[][]);
}

/** A pip's radius, and whether the pips reach the edges of their half or huddle in its middle. */
interface Look {
  readonly r: number;
  readonly spread: boolean;
}

/** In each pair, the first looks like more: by size, by spread, or by both. */
const TRICKS: readonly (readonly [Look, Look])[] = [
  [
    { r: 0.106, spread: true },
    { r: 0.066, spread: true },
  ],
  [
    { r: 0.08, spread: true },
    { r: 0.064, spread: false },
  ],
  [
    { r: 0.106, spread: true },
    { r: 0.064, spread: false },
  ],
];
const [WIDEST, HUDDLE] = [0.35, 0.62];

function dealAmount(count: number, random: Random, look?: Look): Face {
  const face = dealFace(count, 'scattered', random);
  if (!look) return face;
  const middle = (part: 'x' | 'y'): number => {
    const parts = face.pips.map((pip) => pip[part]);
    return (Math.min(...parts) + Math.max(...parts)) / 2;
  };
  const centered = face.pips.map((pip) => ({ ...pip, x: pip.x - middle('x'), y: pip.y - middle('y') }));
  const reach = Math.max(look.r, ...centered.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)]));
  const scale = look.spread ? WIDEST / reach : HUDDLE;
  return { pips: centered.map((pip) => ({ ...pip, x: pip.x * scale, y: pip.y * scale, r: look.r })) };
}

/** A face for each amount. Where they are `tricky`, the two looks go to the amounts by lot. */
export function dealAmountFaces(amounts: readonly number[], tricky: boolean, random: Random): Face[] {
  const trick = random.shuffle(random.pick(TRICKS));
  const looks = random.shuffle(amounts.map((_, at) => trick[at % 2]));
  return amounts.map((count, at) => dealAmount(count, random, tricky ? looks[at] : undefined));
}
