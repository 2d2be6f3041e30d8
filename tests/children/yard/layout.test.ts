import { describe, expect, test } from 'vitest';
import { layOut } from '../../../src/children/yard/layout';
import { arrange, spotOf } from '../../../src/children/yard/places';
import { TARGET_MIN } from '../../../src/settings/sizes';
import { sharedArea } from '../../../src/ui/input/geometry';
import { numbers } from './yards';

const SCREENS = [
  '1180x820',
  '820x1180',
  '375x667',
  '844x390',
  '667x375',
  '360x640',
  '375x550',
  '390x844',
  '1024x768',
  '768x1024',
  '1024x600',
  '600x600',
  '1366x650',
  '1920x1080',
  '2560x1080',
];
const SIDES = ['center', 'left', 'right'] as const;
const CASES = SCREENS.flatMap((screen) =>
  Object.values(TARGET_MIN).flatMap((least) => SIDES.map((side) => [screen, least, side] as const)),
);
const HENS = numbers(9);

describe.each(CASES)('on %s, with targets of %i, side %s', (screen, least, side) => {
  const [width, height] = screen.split('x').map(Number) as [number, number];
  const layout = layOut({ width, height }, least, true, side);

  test('every target is large enough, on the screen, and clear of the others', () => {
    const { controls, plots, perches, sack, sun, cloud } = layout;
    const sky = [sun, cloud].filter((box) => box.height >= least);
    const boxes = Object.entries({ ...controls, sack, ...[...plots, ...perches, ...sky] });
    const faults = boxes.flatMap(([name, box], at) => [
      ...(name !== 'badge' && Math.min(box.width, box.height) < least - 0.01 ? [`${name} is small`] : []),
      ...(sharedArea(box, { x: 0, y: 0, width, height }) < box.width * box.height - 1 ? [`${name} is cut`] : []),
      ...boxes.slice(0, at).flatMap(([other, its]) => (sharedArea(box, its) > 1 ? `${name} is on ${other}` : [])),
    ]);
    expect(faults).toEqual([]);
  });

  test.each([0, 7, 40])('%i things and nine hens each have room, with a spot to spare', (things) => {
    const { plots, homes, perches } = arrange(layout, things, HENS, {});
    expect(plots.slice(0, 2).map(({ place }) => place)).toEqual([0, 0]);
    expect(plots).toHaveLength(things + 2);
    expect(new Set(homes.values()).size).toBe(9);
    expect(perches.length).toBeGreaterThan(9);
  });
});

describe('on a tablet', () => {
  const layout = layOut({ width: 1180, height: 820 }, 48);

  test.each(['left', 'right'] as const)('every button is in the %s half when that side is set', (side) => {
    const { activities, rest, back, play, onward } = layOut({ width: 1180, height: 820 }, 48, true, side).controls;
    const halves = [activities, rest, back, play, onward].map(({ x, width }) =>
      x + width < 590 ? 'left' : x > 590 && 'right',
    );
    expect(new Set(halves)).toEqual(new Set([side]));
    expect(back.x).toBeLessThan(onward.x);
  });

  test('the first place holds a week of things and hens', () => {
    expect(arrange(layout, 8, numbers(5), {}).places).toBe(1);
  });

  test('a hen stays where she was put as the yard grows, and no other hen moves for her', () => {
    const before = arrange(layout, 20, HENS, {});
    const perch = before.perches.findLast(({ place }) => place === 1)!;
    const spots = { 2: spotOf(perch, layout) };
    expect(arrange(layout, 20, HENS, spots).homes).toEqual(new Map([...before.homes, [2, perch]]));
    expect(arrange(layout, 40, HENS, spots).homes.get(2)).toEqual(perch);
  });

  test('hens who were put on one spot, or outside the yard, get a perch each', () => {
    const spots = Object.fromEntries(HENS.map((hen) => [hen, hen < 5 ? { x: 0, y: 0 } : { x: 7, y: -3 }]));
    expect(new Set(arrange(layout, 0, HENS, spots).homes.values()).size).toBe(9);
  });
});
