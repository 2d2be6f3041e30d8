import type { Settings } from '../../settings/schema';
import type { Box } from '../../ui/input/geometry';
import type { BoxSize } from '../../ui/useBoxSize';

/** Where everything goes in one place of the yard, in pixels. All places are laid out alike. */
export interface Layout extends BoxSize {
  readonly controls: Readonly<Record<'badge' | 'activities' | 'rest' | 'back' | 'onward' | 'play', Box>>;
  /** The buttons stand at the two sides, as on a phone that lies on its side. */
  readonly squat: boolean;
  readonly sun: Box;
  readonly cloud: Box;
  readonly horizon: number;
  /** In the order in which they are filled. */
  readonly plots: readonly Box[];
  /** The open ground among the things. */
  readonly lawn: Box;
  /** Where spoken words are written, clear of the buttons. */
  readonly caption: Box;
  readonly sack: Box;
  /** Where hens stand on the lawn, in the order in which they are filled. */
  readonly perches: readonly Box[];
}

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));
export const square = (x: number, y: number, side: number): Box => ({ x, y, width: side, height: side });

/** Numbers from 0 to 1 that look like chance, and never bunch. */
export const scatter = (index: number): number => (index * 0.618) % 1;

const spread = <Item>(items: readonly Item[]): Item[] =>
  items
    .map((item, index) => ({ item, order: scatter(index + 2) }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);

const split = (strip: Box, count: number): Box[] =>
  Array.from({ length: count }, (_, at) => ({
    ...strip,
    x: strip.x + (at * strip.width) / count,
    width: strip.width / count,
  }));

type Controls = Layout['controls'];
type Side = Settings['side'];

/** With a `side`, all the buttons stand on the right. */
function controlsOf({ width, height }: BoxSize, least: number, squat: boolean, rests: boolean, side: Side): Controls {
  const short = Math.min(width, height);
  const gap = short < 520 ? 8 : 20;
  const button = clamp(short * 0.095, Math.max(least, 56), Math.max(least, 84));
  const walk = clamp(short * 0.13, Math.max(least, 72), 112);
  const play = clamp(short * 0.2, Math.max(least + 8, 96), 176);
  const gathered = side !== 'center';
  if (squat) {
    const inColumn = (left: number, y: number, length: number): Box => square(left + (play - length) / 2, y, length);
    const [right, middle] = [width - gap - play, (height - play + button - walk) / 2];
    const other = gathered ? right - play - 4 : gap;
    return {
      badge: { x: other, y: gap, width: play, height: middle - 2 * gap },
      back: inColumn(other, middle, walk),
      rest: inColumn(other, height - gap - button, button),
      activities: inColumn(right, gap, button),
      onward: inColumn(right, middle, walk),
      play: inColumn(right, height - gap - play - 4, play),
    };
  }
  const rest = square(width - 2 * (gap + button), gap, button);
  const room = (rests ? rest.x : width - gap - button) - 2 * gap;
  const atFoot = (x: number, length: number): Box => square(x, height - gap - length - 4, length);
  const onward = atFoot(width - gap - walk, walk);
  const middle = atFoot(gathered ? onward.x - gap - play : (width - play) / 2, play);
  return {
    badge: { x: gap, y: gap, width: width < 700 ? room : width * 0.3, height: button },
    rest,
    activities: square(width - gap - button, gap, button),
    back: atFoot(gathered ? middle.x - gap - walk : gap, walk),
    onward,
    play: middle,
  };
}

/** The same buttons on the left, with the way back still to the left of the way on. */
function turnedLeft({ badge, activities, rest, back, onward, play }: Controls, width: number): Controls {
  const across = (box: Box): Box => ({ ...box, x: width - box.x - box.width });
  return {
    badge: across(badge),
    activities: across(activities),
    rest: across(rest),
    back: across(onward),
    onward: across(back),
    play: across(play),
  };
}

/**
 * From the top: sky, one or two rows of things, the hens' lawn, and a front row of things. `least` is the least side of
 * a target, and `rests` leaves room for the button that rests a dwelling pointer.
 */
export function layOut(size: BoxSize, least: number, rests = false, side: Side = 'center'): Layout {
  const { width, height } = size;
  const squat = height < 520 && width > height;
  const onRight = controlsOf(size, least, squat, rests, side);
  const controls = side === 'left' ? turnedLeft(onRight, width) : onRight;
  const { play, back, onward, badge, activities, rest } = controls;
  const unit = clamp(Math.min(width, height) / 4, 120, 320);
  const margin = squat ? play.width + 12 : 4;
  const across = width - 2 * margin;
  const left = { center: margin, left: 2 * margin - 4, right: 4 }[side];
  const columns = Math.max(2, Math.min(Math.round(across / unit), Math.floor(across / least)));
  const cell = across / columns;
  // On a wide screen the front row stands between the buttons, the lawn has a thing at each end, and the back row is larger.
  const wide = !squat && columns >= 5;
  const skyInBar = !squat && width >= 700;
  const top = squat ? 0 : activities.y + activities.height + 6;
  const tall = Math.max(least, Math.min(cell, unit * 1.1) * 0.9);
  const bottom = squat ? height - 8 : wide ? Math.min(height - 8, play.y + tall) : play.y - 4;
  const hen = Math.max(least, Math.min(cell, unit) * 0.62);

  const skyNeeded = skyInBar ? 0 : least;
  const rows = bottom - top >= 3 * tall + 2 * hen + skyNeeded ? 3 : bottom - top >= 2 * tall + hen ? 2 : 1;
  const free = bottom - top - rows * tall;
  const lawnRows = free >= 2 * hen + skyNeeded ? 2 : 1;
  let spare = Math.max(0, free - lawnRows * hen);
  const take = (wanted: number): number => {
    const taken = Math.min(spare, wanted);
    spare -= taken;
    return taken;
  };
  const backTall = tall + take(wide ? tall * 0.2 : 0);
  const sky = take(Math.max(skyNeeded, spare * 0.5));
  const stagger = take(spare * 0.6) / rows;
  const lawnTall = lawnRows * hen + spare;

  let y = top + sky;
  const strip = (stripHeight: number, gapAfter = 0): Box => {
    const box = { x: left, y, width: across, height: stripHeight };
    y += stripHeight + gapAfter;
    return box;
  };
  const staggered = (boxes: Box[], from: number): Box[] =>
    boxes.map((box, at) => ({ ...box, y: box.y + stagger * scatter(from + at) }));
  const backStrip = strip(backTall, stagger);
  const coopWidth = wide ? cell * 1.5 : cell;
  const headroom = wide && skyInBar ? sky : 0;
  const coop = {
    x: left,
    y: backStrip.y - headroom,
    width: coopWidth,
    height: backTall + headroom + (wide ? stagger : 0),
  };
  const besideCoop = { ...backStrip, x: left + coopWidth, width: across - coopWidth };
  const backRow = staggered(split(besideCoop, columns - (wide ? 2 : 1)), 2);
  const secondRow = rows === 3 ? staggered(split(strip(tall, stagger), columns), 3) : [];
  const lawnStrip = strip(lawnTall);
  const frontStrip = strip(tall);
  const between = (from: Box | undefined, to: Box | undefined): Box[] => {
    const x = from ? from.x + from.width : left;
    const gap = { ...frontStrip, x, width: (to?.x ?? left + across) - x };
    return split(gap, Math.floor(gap.width / Math.max(least, cell * 0.85)));
  };
  const frontRow = wide
    ? [undefined, back, play, onward].flatMap((from, at, all) => between(from, all[at + 1]))
    : rows > 1
      ? split(frontStrip, columns)
      : [];
  const end = wide && lawnTall >= tall ? cell : 0;
  const ends = (end ? [left, left + across - end] : []).map((x) => ({
    x,
    y: lawnStrip.y + (lawnTall - tall) / 2,
    width: end,
    height: tall,
  }));

  const lawn = { ...lawnStrip, x: left + end, width: across - 2 * end, height: lawnTall / lawnRows };
  const [sack, ...perches] = Array.from({ length: lawnRows }, (_, at) =>
    split({ ...lawn, y: lawn.y + at * lawn.height }, Math.floor(lawn.width / hen)).reverse(),
  )
    .flat()
    .map((box, at) => square(box.x + (box.width - hen) / 2, box.y + (box.height - hen) * scatter(at), hen));

  const [first, last] = side === 'left' ? [rest, badge] : [badge, rest];
  const skyLeft = Math.max(first.x + first.width, headroom > 0 ? coop.x + coop.width : 0);
  const skyBox = skyInBar
    ? { x: skyLeft, y: 4, width: last.x - skyLeft, height: top + sky - 4 }
    : { x: left, y: top, width: across, height: sky };
  const sun = Math.min(Math.max(skyBox.height, 44), skyBox.width / 3, 170);

  const [nest, ...others] = [...ends, ...secondRow, ...frontRow, ...backRow];
  return {
    ...size,
    controls,
    squat,
    sun: square(skyBox.x + (skyBox.width - sun) * 0.82, skyBox.y, sun),
    cloud: { ...square(skyBox.x + (skyBox.width - sun * 2.5) * 0.4, skyBox.y, sun), width: sun * 1.4 },
    horizon: backStrip.y + backTall * (wide ? 0.46 : 0.56),
    plots: [coop, nest as Box, ...spread(others)],
    lawn: { ...lawn, height: lawnTall },
    caption: { x: left, y: top + 4, width: across, height: height - top - 4 },
    sack: sack as Box,
    perches: spread(perches),
  };
}
