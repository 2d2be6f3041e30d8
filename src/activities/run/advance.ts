import type { Item } from '../../storage/item';
import { advanceAroundTable, placeOf } from './aroundTable';
import { amend, endedItems, loggedFor, nextId, seatOf, toggleCounted, withCue } from './log';
import { advanceOnScreen } from './onScreen';
import { justEnded, trialSoFar } from './record';
import { ALONE, seatOnTurn, type Moment, type Run, type RunEvent, type TileRun } from './run';
import { advanceWithTiles } from './withTiles';

function seatMeant(run: Run | TileRun, named: number | undefined): number | undefined {
  const seats = run.medium === 'tiles' ? (run.plan.seats ?? []) : run.seats;
  return seats.length === 0 ? ALONE : seats.find(({ number }) => number === named)?.number;
}

/** A cue logged while nothing can be answered was given for the item that just ended. */
function itemCued(run: Run | TileRun, seat: number): Item | undefined {
  if (run.finished) return run.items.findLast((item) => seatOf(item) === seat);
  return run.medium === 'screen' ? justEnded(run, seat) : undefined;
}

/** Whether the seat's item in hand has been tried, or is left out already. */
function meansItemInHand(run: Run | TileRun, seat: number): boolean {
  if (run.finished) return false;
  if (!loggedFor(run, seat).counted) return true;
  if (run.medium === 'tiles') return (run.plan.seats ? placeOf(run, seat) : run).attempt !== undefined;
  return seatOnTurn(run) === seat && (run.open.responses.length > 0 || trialSoFar(run) !== undefined);
}

/** "Don't count" means the seat's item in hand once it has been tried, and until then the one before. */
function itemToLeaveOut(run: Run | TileRun, seat: number): Item | undefined {
  return meansItemInHand(run, seat) ? undefined : endedItems(run).findLast((item) => seatOf(item) === seat);
}

/** Whether the seat has tried or ended any item in this run. */
export function hasItemToLeaveOut(run: Run | TileRun, named: number): boolean {
  const seat = seatMeant(run, named) ?? named;
  return meansItemInHand(run, seat) || itemToLeaveOut(run, seat) !== undefined;
}

/** A seat that has done nothing yet can have its first item left out only while that item is being asked. */
export function canLeaveOut(run: Run | TileRun, named: number): boolean {
  if (hasItemToLeaveOut(run, named)) return true;
  return run.medium === 'tiles' ? !run.plan.seats : seatOnTurn(run) === seatMeant(run, named);
}

/** Whether the item that "don't count" would mean is left out already. */
export function isLeftOut(run: Run | TileRun, named: number): boolean {
  const seat = seatMeant(run, named) ?? named;
  return !(itemToLeaveOut(run, seat) ?? loggedFor(run, seat)).counted;
}

/** For someone alone, the ids of the items that a cue and "don't count" would mean now. A worked example is no item. */
export function idsMeant(run: Run): { cued: string; meant: string } {
  const inHand = run.board.example ? `${run.plan.runId}-example-${run.board.number}` : nextId(run);
  return { cued: itemCued(run, ALONE)?.id ?? inHand, meant: itemToLeaveOut(run, ALONE)?.id ?? inHand };
}

/** One activity, on the screen or with real tiles, as one pure step. An event that does not apply changes nothing. */
export function advance<Going extends Run | TileRun>(run: Going, event: RunEvent & { readonly at: Moment }): Going {
  if (event.kind === 'cue' || event.kind === 'dont-count') {
    const seat = seatMeant(run, event.seat);
    if (seat === undefined) return run;
    if (event.kind === 'cue') return amend(run, seat, itemCued(run, seat), (cued) => withCue(cued, event.cue));
    return canLeaveOut(run, seat) ? amend(run, seat, itemToLeaveOut(run, seat), toggleCounted) : run;
  }
  const going: Run | TileRun = run;
  const { at } = event;
  if (going.medium === 'screen') return advanceOnScreen(going, event, at) as Going;
  return (going.plan.seats ? advanceAroundTable : advanceWithTiles)(going, event, at) as Going;
}

/** The items that stopping now would leave. They are what is saved, so a closed page loses no response or cue. */
export function itemsIfStopped(run: Run | TileRun, at: Moment): readonly Item[] {
  return advance(run, { kind: 'stop', at }).items;
}
