import type { ChooseTurn } from '../../../src/activities/contract';
import type { CountingState } from '../../../src/activities/counting/rules';
import type { Tile } from '../../../src/tiles/tile';

export const tilesOn = (state: CountingState): Tile[] => [...state.tiles];

export default function judge({ tiles, touched }: CountingState, { prompt, choices, tip }: ChooseTurn): string[] {
  const totals = tiles.map(({ low, high }) => low + high);
  const inAll = totals.reduce((sum, total) => sum + total);
  switch (prompt.key) {
    case 'counting.say.ask.touch':
      return [...Array(inAll).keys()].filter((pip) => !touched.includes(pip)).map((pip) => `pip-${pip}`);
    case 'counting.say.ask.more':
    case 'counting.say.ask.most':
      return tiles.filter((_, at) => totals[at] === Math.max(...totals)).map((tile) => tile.id);
    case 'counting.say.ask.missing': {
      const shown = tip.values?.shown as { number: number };
      return choices.filter((id) => Number(id) + shown.number === inAll && prompt.values?.total === inAll);
    }
    default:
      return choices.filter((id) => Number(id) === inAll);
  }
}
