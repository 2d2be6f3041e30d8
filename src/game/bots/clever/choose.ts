import { seededRandom } from '../../../tiles/random';
import { parseTile } from '../../../tiles/tile';
import { movesFor, type SeatView } from '../../rules/view';
import { clever } from './clever';

/** Tiles compare by identity, which a copy loses. */
function reviveTile(_: string, value: unknown): unknown {
  const id = (value as { id?: unknown } | null)?.id;
  return typeof id === 'string' ? parseTile(id) : value;
}

/** The bot's move as an index into `movesFor`, from a view written as JSON: both can cross to a worker. */
export function choose(written: string, seed: number): number {
  const view = JSON.parse(written, reviveTile) as SeatView;
  const chosen = JSON.stringify(clever(view, seededRandom(seed, view.moves.length)));
  return movesFor(view).findIndex((move) => JSON.stringify(move) === chosen);
}
