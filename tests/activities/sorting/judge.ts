import type { ChooseTurn } from '../../../src/activities/contract';
import type { SortingState } from '../../../src/activities/sorting/rules';
import type { Tile } from '../../../src/tiles/tile';

export const tilesOn = (state: SortingState): Tile[] => [
  ...state.clues,
  ...state.sorted,
  ...state.offered.filter((tile) => tile !== null),
];

/** Reads a nest's label as the record writes it: `has 3 & total 0..5`. */
function fitsLabel(id: string, label: string): boolean {
  const [a, b] = id.split('-').map(Number);
  const truths = [a === b ? 'double' : 'not double', (a + b) % 2 ? 'odd' : 'even'];
  truths.push(...[a, b].flatMap((half) => [`has ${half}`, `color ${half}`]));
  return label.split(' & ').every((part) => {
    const [, from, to] = /^total (\d+)\.\.(\d+)$/.exec(part) ?? [];
    return from ? Number(from) <= a + b && a + b <= Number(to) : truths.includes(part);
  });
}

export default function judge(_: SortingState, turn: ChooseTurn): string[] {
  const [held, labels] = turn.asked.split(' into ');
  if (!labels) return turn.choices.filter((id) => fitsLabel(id, turn.asked));
  return [held, ...labels.split(' | ').flatMap((label, index) => (fitsLabel(held, label) ? `nest-${index}` : []))];
}
