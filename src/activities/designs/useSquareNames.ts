import { useWords } from '../../words/useWords';
import type { FlatTile, Square } from '../boards/flatDesign';

interface SquareNames {
  square(square: Square): string;
  half(number: number, square: Square): string;
  tile(tile: FlatTile): string;
}

/** Where things lie, in words, so that a design can be built by ear. */
export function useSquareNames(): SquareNames {
  const { t, halfName } = useWords();
  const square = ([column, row]: Square): string => t('designs.square', { row: row + 1, column: column + 1 });
  const half = (number: number, at: Square): string => `${halfName(number)}: ${square(at)}`;
  return {
    square,
    half,
    tile: ({ halves, squares }) => `${half(halves[0], squares[0])}; ${half(halves[1], squares[1])}`,
  };
}
