import type { ChooseTurn } from '../../../src/activities/contract';
import type { Search } from '../../../src/activities/boards/search/state';
import type { Tile } from '../../../src/tiles/tile';

export const tilesOn = (state: Search): Tile[] => [...state.tiles];

export default function judge(state: Search, turn: ChooseTurn): string[] {
  const called = turn.prompt.values?.number as { number: number } | undefined;
  const marked = state.found.map((tile) => tile.id);
  const wanted = String(called?.number ?? state.number);
  const fitting = turn.choices.filter((id) => id.split('-').includes(wanted) && !marked.includes(id));
  return fitting.length > 0 ? fitting : ['done'];
}
