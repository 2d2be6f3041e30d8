import type { ChooseTurn } from '../../../src/activities/contract';
import type { LineState } from '../../../src/activities/long-line/state';
import { tileOf, type Tile } from '../../../src/tiles/tile';

type Ends = { tail: number; head?: number };

export const tilesOn = ({ line, hand, stock }: LineState): Tile[] => [
  ...line.map(([a, b]) => tileOf(a, b)),
  ...hand.filter((tile) => tile !== null),
  ...stock,
];

function lays(pile: Tile[], ends: Ends) {
  return pile.flatMap((tile) =>
    Object.entries(ends)
      .filter(([, number]) => number === tile.low || number === tile.high)
      .map(([end, number]) => ({
        tile,
        end,
        rest: pile.filter((other) => other.id !== tile.id),
        ends: { ...ends, [end]: tile.low + tile.high - number },
      })),
  );
}

/** By trying every order. */
export function canFinish(pile: Tile[], ends: Ends, failed = new Set<string>()): boolean {
  const position = `${pile.map(({ id }) => id)} ${ends.tail} ${ends.head}`;
  if (pile.length === 0) return true;
  if (failed.has(position)) return false;
  failed.add(position);
  return lays(pile, ends).some((lay) => canFinish(lay.rest, lay.ends, failed));
}

export default function judge({ line, hand, held, dials }: LineState, _: ChooseTurn): string[] | undefined {
  if (held?.end) return [held.backwards ? 'turn' : 'keep'];
  const pile = hand.filter((tile) => tile !== null);
  const ends = { tail: line.at(-1)![1], ...(dials.ends === 2 && { head: line[0][0] }) };
  const useAll = dials.mode === 'pile' && !dials.free;
  const fitting = lays(pile, ends).filter(
    (lay) => (!held || lay.tile.id === held.tile.id) && (!useAll || canFinish(lay.rest, lay.ends)),
  );
  // A pile that is lost already has no right answer to judge.
  if (fitting.length === 0 && useAll && line.length + Number(Boolean(held)) > 1) return undefined;
  return [...new Set(fitting.map((lay) => (held ? lay.end : lay.tile.id)))];
}
