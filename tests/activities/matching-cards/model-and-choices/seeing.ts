import type { Face } from '../../../../src/activities/matching-cards/model-and-choices/patterns';

/** A pip, by its half and its cell, and by its column and row on a tile with a gap at the divider. */
export interface Pip {
  half: number;
  cell: number;
  column: number;
  row: number;
}

export const CELLS: Pip[] = [0, 1].flatMap((half) =>
  Array.from({ length: 9 }, (_, cell) => ({ half, cell, column: 4 * half + (cell % 3), row: Math.floor(cell / 3) })),
);

export const hasPip = (face: Face, { half, cell }: Pip): boolean => ((face[half] >> cell) & 1) === 1;
export const pipsOf = (face: Face): Pip[] => CELLS.filter((cell) => hasPip(face, cell));
export const countIn = (face: Face, half: number): number => pipsOf(face).filter((pip) => pip.half === half).length;
export const differing = (a: Face, b: Face, cells = CELLS): Pip[] =>
  cells.filter((cell) => hasPip(a, cell) !== hasPip(b, cell));

export const idsOf = (choices: readonly Face[], fits: (face: Face, at: number) => boolean): string[] =>
  choices.flatMap((face, at) => (fits(face, at) ? `tile-${at + 1}` : []));

/** Adding or removing a pip counts as carrying it across its half. */
const STEPS_TO_ADD = 3;

/** About how many cells the pips of one face must travel to make the other. */
export function stepsApart(a: Face, b: Face): number {
  const [gone, come] = [a, b].map((face) => differing(a, b).filter((cell) => hasPip(face, cell)));
  let steps = 0;
  for (const pip of gone) {
    const ways = come.map((to) =>
      to.half === pip.half ? Math.hypot(to.column - pip.column, to.row - pip.row) : STEPS_TO_ADD,
    );
    const shortest = Math.min(STEPS_TO_ADD, ...ways);
    if (shortest < STEPS_TO_ADD) come.splice(ways.indexOf(shortest), 1);
    steps += shortest;
  }
  return steps + STEPS_TO_ADD * come.length;
}

export const pipsOn = (faces: readonly Face[]): number => faces.flatMap(pipsOf).length;

/** The mean of one over each wrong tile's distance from the model. */
export function nearness(model: Face, choices: readonly Face[], distance = stepsApart): number {
  const distances = choices.map((face) => distance(model, face)).filter((steps) => steps > 0);
  return distances.reduce((sum, steps) => sum + 1 / steps, 0) / distances.length;
}
