import type { ChooseTurn } from '../../../src/activities/contract';
import type { SpyState } from '../../../src/activities/i-spy/state';
import type { Tile } from '../../../src/tiles/tile';
import type { Phrase } from '../../../src/words/phrase';

export const tilesOn = (state: SpyState): Tile[] => [...state.tiles];

function clueIn(said: Phrase): Phrase | undefined {
  if (said.key.startsWith('iSpy.say.clue.')) return said;
  const inner = (said.values?.clue ?? said.values?.said) as Phrase | undefined;
  return inner && clueIn(inner);
}

export default function judge(state: SpyState, turn: ChooseTurn): string[] | undefined {
  if (state.stage !== 'pick') return undefined;
  // A clue that was said once is said again by the tip.
  const clue = (clueIn(turn.prompt) ?? clueIn(turn.tip))!;
  const told = Object.entries(clue.values as Record<string, { color?: number; number?: number }>);
  const { first, second, total, gap } = Object.fromEntries(told.map(([name, of]) => [name, of.color ?? of.number]));
  const matches = (a: number, b: number): boolean =>
    (first ?? a) === a &&
    (second ?? b) === b &&
    (total ?? a + b) === a + b &&
    (gap ?? a - b) === a - b &&
    (a === b || !clue.key.endsWith('double'));
  return state.tiles.filter(({ low, high }) => matches(low, high) || matches(high, low)).map((tile) => tile.id);
}
