import type { Area, Place } from '../boards/arrange';

/** A tile that can point any way needs a circle this many short sides across, with a little air. */
export const CIRCLE = 2.62;

/** `count` circles in a row or a column, whichever makes them bigger. */
export function circlesIn(count: number, { width, height, left = 0, top = 0 }: Area): Omit<Place, 'angle'>[] {
  const inRow = Math.min(width / count, height) >= Math.min(width, height / count);
  const across = inRow ? Math.min(width / count, height) : Math.min(width, height / count);
  const pitch = Math.min((inRow ? width : height) / count, across * 1.15);
  return Array.from({ length: count }, (_, at) => {
    const along = (at - (count - 1) / 2) * pitch;
    return {
      x: left + width / 2 + (inRow ? along : 0),
      y: top + height / 2 + (inRow ? 0 : along),
      side: across / CIRCLE,
    };
  });
}

/** The model's place and the options': above them if that leaves them big, and otherwise two by two. */
export function predictionPlaces(options: number, area: Area): Omit<Place, 'angle'>[] {
  const { width, height } = area;
  const half = (top: number): Area => ({ ...area, height: height / 2, top });
  const below = [...circlesIn(1, half(0)), ...circlesIn(options, half(height / 2))];
  const square = [...circlesIn(2, half(0)), ...circlesIn(options - 1, half(height / 2))];
  const smallest = (places: readonly { side: number }[]): number => Math.min(...places.map(({ side }) => side));
  const best = width < height * 1.1 && smallest(square) > smallest(below) ? square : below;
  if (options === 2 && smallest(best) < area.minSide) return flatPlaces(area);
  return best.map((place) => ({ ...place, side: smallest(best) }));
}

/** After a half turn both options lie flat, so on a cramped felt they can lie one above the other. */
function flatPlaces(area: Area): Omit<Place, 'angle'>[] {
  const { width, height, minSide: side } = area;
  const pitch = side * 1.14;
  const options = [1.55, 0.55].map((rows) => ({ x: width / 2, y: height - rows * pitch, side }));
  return [...circlesIn(1, { ...area, height: height - 2.05 * pitch }), ...options];
}
