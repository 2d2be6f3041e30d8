import type { Random } from '../../tiles/random';
import { hasNumber, includesTile, tileOf, tileSet, type Tile } from '../../tiles/tile';
import type { ColorDials } from './levels';

/** A color is written as the number that has it, so that a reassigned set needs no other rules. */
export interface Question {
  readonly tiles: readonly Tile[];
  readonly answer: Tile;
  /** The color that the answer has, and those that it has not. The odd one out lacks what the others share. */
  readonly wanted?: number;
  readonly barred: readonly number[];
  /** The colors whose names are offered. */
  readonly names: readonly number[];
}

export const barredCount = ({ range }: ColorDials): number => (range > 5 ? 3 : 2);

const tilesWithPips = (range: number): Tile[] => tileSet(range).slice(1);

/** The most tiles, or names, that a task can be dealt with just one answer. */
export function mostChoices(dials: ColorDials): number {
  const { task, range } = dials;
  if (task === 'odd') return range + 2;
  if (task === 'but') return tilesWithPips(range).length - range + 1;
  if (task === 'none') return tileSet(range).length - tileSet(range - barredCount(dials)).length + 1;
  return range;
}

export function ask(dials: ColorDials, random: Random): Question {
  const colors = random.shuffle(Array.from({ length: dials.range }, (_, at) => at + 1));
  const [first = 1, second = 2] = colors;
  const set = random.shuffle(tilesWithPips(dials.range));
  const among = (answer: Tile, wrong: readonly Tile[]): Pick<Question, 'tiles' | 'answer' | 'names'> => ({
    answer,
    tiles: random.shuffle([answer, ...wrong.slice(0, dials.tiles - 1)]),
    names: [],
  });
  const lacking = (barred: readonly number[]): Tile[] =>
    set.filter((tile) => !barred.some((color) => hasNumber(tile, color)));
  // A double has the most of its color to look at.
  const double = (color: number): Tile => tileOf(color, color);

  switch (dials.task) {
    case 'match':
    case 'hear':
      return { ...among(double(first), colors.slice(1).map(double)), wanted: first, barred: [] };
    case 'name':
      return {
        ...among(double(first), []),
        wanted: first,
        barred: [],
        names: random.shuffle(colors.slice(0, dials.tiles)),
      };
    case 'odd': {
      const odd = random.pick(lacking([first]).filter(({ low, high }) => low > 0 && low !== high));
      // Among three, a color that the odd one shared with another would make the third one odd as well.
      const sharing = (dials.tiles === 3 ? lacking([odd.low, odd.high]) : set).filter((tile) => hasNumber(tile, first));
      return { ...among(odd, sharing), barred: [first] };
    }
    case 'but': {
      const answer = random.pick(lacking([second]).filter((tile) => hasNumber(tile, first)));
      return { ...among(answer, [tileOf(first, second), ...lacking([first])]), wanted: first, barred: [second] };
    }
    case 'none': {
      const barred = colors.slice(0, barredCount(dials));
      const clear = lacking(barred);
      return {
        ...among(
          random.pick(clear),
          set.filter((tile) => !includesTile(clear, tile)),
        ),
        barred,
      };
    }
  }
}
