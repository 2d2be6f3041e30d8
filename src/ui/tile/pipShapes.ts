import { COLOR_NAMES, type ColorName } from '../../tiles/colors';
import { pipRadius, pipSpots } from '../../tiles/pips';

type Outline = readonly (readonly [number, number])[];

/** A regular polygon, or a star when it has two radii. */
function around(corners: number, radii: readonly number[], startDegrees = -90): Outline {
  return Array.from({ length: corners * radii.length }, (_, index) => {
    const turn = ((startDegrees + (360 * index) / (corners * radii.length)) * Math.PI) / 180;
    const radius = radii[index % radii.length] ?? 1;
    return [radius * Math.cos(turn), radius * Math.sin(turn)];
  });
}

const points = (text: string): Outline =>
  text.split(' ').map((point) => point.split(',').map(Number) as [number, number]);

/** With the `shapes` face each color has its own outline, told apart at any angle. The first is the round pip. */
const OUTLINES: readonly (Outline | undefined)[] = [
  undefined,
  points('0,-1.1 1.1,0.9 -1.1,0.9'),
  points('0,1.1 -1.05,-0.1 -1.05,-0.65 -0.7,-1 -0.3,-0.95 0,-0.55 0.3,-0.95 0.7,-1 1.05,-0.65 1.05,-0.1'),
  around(5, [1.25, 0.58]),
  around(4, [1.28], 45),
  points(
    '-0.4,-1.05 0.4,-1.05 0.4,-0.4 1.05,-0.4 1.05,0.4 0.4,0.4 0.4,1.05 -0.4,1.05 -0.4,0.4 -1.05,0.4 -1.05,-0.4 -0.4,-0.4',
  ),
  points('0,-1.15 0.68,0 0,1.15 -0.68,0'),
  points('0.8,-0.85 0.1,-1.05 -0.6,-0.8 -0.95,0 -0.6,0.8 0.1,1.05 0.8,0.85 0.1,0.5 -0.1,0 0.1,-0.5'),
  points('-0.95,-1 0.95,-1 0.25,0 0.95,1 -0.95,1 -0.25,0'),
  around(6, [1.1]),
  points('0,-1.1 1.05,0.1 0.4,0.1 0.4,1 -0.4,1 -0.4,0.1 -1.05,0.1'),
  around(8, [1.2, 0.7]),
];

const short = (number: number): number => Number(number.toFixed(3));

export function pipPath(x: number, y: number, radius: number, shape?: ColorName): string {
  const outline = shape && OUTLINES[COLOR_NAMES.indexOf(shape)];
  if (outline) return `M${outline.map(([dx, dy]) => `${short(x + dx * radius)} ${short(y + dy * radius)}`).join('L')}z`;
  const arc = `a${radius} ${radius} 0 1 0`;
  return `M${short(x - radius)} ${y}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0z`;
}

/** All the pips of a half as one path, which keeps a 55-tile board light. */
export function halfPath(number: number, shape?: ColorName, center = 0): string {
  return pipSpots(number)
    .map(([x, y]) => pipPath(center + x, y, pipRadius(number), shape))
    .join('');
}
