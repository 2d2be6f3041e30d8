import type { Area, Place } from '../../boards/arrange';
import { span } from '../../boards/counts';
import { DIALS, type GameDials } from './levels';

export type Box = Required<Omit<Area, 'minSide'>>;

const RIM = 8;
/** The room that a tile takes across and along, in its short sides. */
const [ACROSS, ALONG] = [1.13, 2.15];
const [LARGEST, SMALLEST] = [136, 24];
/** What the table should show, in short sides. The hand grows only as long as there is room for this. */
const VIEWS = { line: { width: 4.6, height: 2.8 }, foot: { width: 4.2, height: 4.4 } };

/** A hand belongs along the bottom, as in the real game. Beside the table it is worth only this much. */
const BESIDE = 0.72;

export interface PlayLayout {
  readonly table: Box;
  readonly rack: Box;
  readonly hand: Place[];
  /** In a round: a square for the tiles to draw from, and where the other player sits. */
  readonly yard?: Place;
  readonly rival?: Box;
}

/** The hand in one row along the bottom or one column down the right, with its tiles lying or standing. */
function withHand(count: number, side: number, column: boolean, standing: boolean, felt: Area): PlayLayout | undefined {
  const [wide, high] = standing ? [ACROSS * side, ALONG * side] : [ALONG * side, ACROSS * side];
  const [room, needed] = column ? [felt.height, high] : [felt.width, wide];
  if (count * needed > room - RIM) return undefined;
  const pitch = Math.min((room - RIM) / count, needed + 0.25 * side);
  const padding = Math.max(0, Math.min(0.2 * side, (pitch - needed) / 2, felt.height / 20 - 18));
  const [length, depth] = [count * pitch, (column ? wide : high) + 2 * padding];
  const rack = column
    ? { left: felt.width - RIM - depth, top: (felt.height - length) / 2, width: depth, height: length }
    : { left: (felt.width - length) / 2, top: felt.height - RIM - depth, width: length, height: depth };
  const hand = span(0, count - 1).map((at) => ({
    x: rack.left + (column ? depth / 2 : (at + 0.5) * pitch),
    y: rack.top + (column ? (at + 0.5) * pitch : depth / 2) - 0.02 * side,
    side,
    angle: standing ? 90 : 0,
  }));
  const [right, bottom] = column ? [rack.left, felt.height] : [felt.width, rack.top];
  return { rack, hand, table: { left: RIM, top: RIM, width: right - 2 * RIM, height: bottom - 2 * RIM } };
}

/** The rival and the yard take a strip from the left of the table, or from the top of a tall one. */
function withRival(layout: PlayLayout, minSide: number): PlayLayout {
  const { left, top, width, height } = layout.table;
  const side = Math.max(minSide, Math.min(LARGEST, 0.22 * Math.max(width, height), 0.42 * Math.min(width, height)));
  if (height > 0.75 * width)
    return {
      ...layout,
      yard: { x: left + side / 2, y: top + side / 2, side, angle: 0 },
      rival: { left: left + side + RIM, top, width: width - side - RIM, height: side },
      table: { left, top: top + side + RIM, width, height: height - side - RIM },
    };
  return {
    ...layout,
    yard: { x: left + side / 2, y: top + height - side / 2, side, angle: 0 },
    rival: { left, top, width: side, height: Math.max(0, height - side - RIM / 2) },
    table: { left: left + side + RIM, top, width: width - side - RIM, height },
  };
}

/** Whichever way leaves the smaller of the hand's and the table's tiles the bigger, with a hand that can be pressed. */
export function playLayout({ task, choices }: GameDials, felt: Area): PlayLayout {
  const { minSide } = felt;
  const view = task === 'line' ? VIEWS.line : VIEWS.foot;
  function merit({ table, rack, hand }: PlayLayout): number {
    const { side } = hand[0] as Place;
    const laid = Math.min(table.width / view.width, table.height / view.height);
    if (table.height < minSide || table.width < minSide) return laid - 2 * LARGEST;
    const worth = (Math.min(side, laid) + (side + laid) / 20) * (rack.top > table.height ? 1 : BESIDE);
    return side < minSide ? side - minSide : worth;
  }
  const ways = span(SMALLEST / 4, LARGEST / 4)
    .flatMap((quarter) => [
      withHand(choices, 4 * quarter, false, true, felt),
      withHand(choices, 4 * quarter, false, false, felt),
      withHand(choices, 4 * quarter, true, false, felt),
    ])
    .flatMap((way) => (way && task === 'round' ? withRival(way, minSide) : (way ?? [])));
  return ways.reduce((best, way) => (merit(way) > merit(best) ? way : best));
}

export interface ScoreLayout {
  /** One row for each hand. */
  readonly rows: Box[];
  readonly totals: Place[];
}

/** The two hands one above the other, and the totals to choose among beneath them or, on a low felt, beside them. */
export function scoreLayout({ choices, left: tiles }: GameDials, { width, height, minSide }: Area): ScoreLayout {
  const square = (length: number, most: number): number => Math.min(most, (length - RIM) / choices - RIM);
  const beneath = square(width, Math.max(minSide, Math.min(1.2 * LARGEST, 0.28 * height)));
  const beside = height - beneath < 2 * minSide + 5 * RIM && square(height, LARGEST) >= minSide;
  const side = beside ? square(height, LARGEST) : beneath;
  const room = { width: width - 2 * RIM - (beside ? side + RIM : 0), height: height - (beside ? 0 : side + 2 * RIM) };
  const length = 2.4 + ALONG * tiles;
  const high = Math.min((room.height - RIM) / 2 - RIM, 1.4 * LARGEST, Math.max(minSide, (1.5 * room.width) / length));
  const wide = Math.min(room.width, (high * length) / 1.3);
  const gap = Math.min(0.2 * high, (room.height - 2 * high) / 3);
  const pitch = Math.min(1.25 * side, ((beside ? height : width) - RIM) / choices);
  return {
    rows: [room.height / 2 - gap / 2 - high, room.height / 2 + gap / 2].map((top) => ({
      left: RIM + (room.width - wide) / 2,
      top,
      width: wide,
      height: high,
    })),
    totals: span(0, choices - 1).map((at) => {
      const along = (at - (choices - 1) / 2) * pitch;
      return beside
        ? { x: width - RIM - side / 2, y: height / 2 + along, side, angle: 0 }
        : { x: width / 2 + along, y: height - 1.5 * RIM - side / 2, side, angle: 0 };
    }),
  };
}

export function choicesThatFit(dials: GameDials, felt: Area): number {
  function fits(choices: number): boolean {
    const tried = { ...dials, choices };
    const [place] = dials.task === 'score' ? scoreLayout(tried, felt).totals : playLayout(tried, felt).hand;
    return (place?.side ?? 0) >= felt.minSide;
  }
  return DIALS.choices.findLast((choices) => choices <= dials.choices && fits(choices)) ?? 0;
}
