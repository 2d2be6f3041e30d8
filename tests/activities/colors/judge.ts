import type { ColorState } from '../../../src/activities/colors/rules';
import type { ChooseTurn } from '../../../src/activities/contract';
import type { Tile } from '../../../src/tiles/tile';

export const tilesOn = (state: ColorState): Tile[] => [...state.tiles];

const colorsOn = ({ low, high }: Tile): number[] => [low, high].filter((half) => half > 0);

export default function judge({ tiles }: ColorState, { prompt, choices }: ChooseTurn): string[] {
  if (prompt.key === 'colors.say.ask.name') {
    return choices.filter((id) => colorsOn(tiles[0]!).some((color) => id === `color-${color}`));
  }
  const { color: wanted, ...barred } = (prompt.values ?? {}) as Record<string, { color: number }>;
  const isOdd = (odd: Tile): boolean =>
    tiles.flatMap(colorsOn).some((color) => tiles.every((tile) => colorsOn(tile).includes(color) !== (tile === odd)));
  const isAsked = (tile: Tile): boolean =>
    (!wanted || colorsOn(tile).includes(wanted.color)) &&
    Object.values(barred).every(({ color }) => !colorsOn(tile).includes(color));
  return tiles.filter(prompt.key === 'colors.say.ask.odd' ? isOdd : isAsked).map((tile) => tile.id);
}
