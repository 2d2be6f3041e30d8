import type { Item } from '../../storage/item';
import { amend, endedItems, loggedFor, seatOf, toggleCounted, withCue } from './log';
import { advanceOnScreen } from './onScreen';
import { justEnded } from './record';
import { ALONE, seatOnTurn, type Moment, type Run, type RunEvent, type TileRun } from './run';
import { advanceWithTiles } from './withTiles';

function seatMeant(run: Run | TileRun, named: number | undefined): number | undefined {
  if (run.medium === 'tiles' || run.seats.length === 0) return ALONE;
  return run.seats.find(({ number }) => number === named)?.number;
}

/** A cue logged while nothing can be answered was given for the item that just ended. */
function itemCued(run: Run | TileRun, seat: number): Item | undefined {
  if (run.finished) return run.items.findLast((item) => seatOf(item) === seat);
  return run.medium === 'screen' ? justEnded(run, seat) : undefined;
}

/** "Don't count" means the seat's item in hand once it has been tried, and until then the one before. */
function itemToLeaveOut(run: Run | TileRun, seat: number): Item | undefined {
  const tried = run.medium === 'tiles' ? run.attempt : run.open.responses.length > 0 && seatOnTurn(run) === seat;
  if (!run.finished && (tried || !loggedFor(run, seat).counted)) return undefined;
  return endedItems(run).findLast((item) => seatOf(item) === seat);
}

/** Whether the item that "don't count" would mean is left out already. */
export function isLeftOut(run: Run | TileRun, named: number): boolean {
  const seat = seatMeant(run, named) ?? named;
  return !(itemToLeaveOut(run, seat) ?? loggedFor(run, seat)).counted;
}

/** One activity, on the screen or with real tiles, as one pure step. An event that does not apply changes nothing. */
export function advance<Going extends Run | TileRun>(run: Going, event: RunEvent & { readonly at: Moment }): Going {
  if (event.kind === 'cue' || event.kind === 'dont-count') {
    const seat = seatMeant(run, event.seat);
    if (seat === undefined) return run;
    return event.kind === 'cue'
      ? amend(run, seat, itemCued(run, seat), (cued) => withCue(cued, event.cue))
      : amend(run, seat, itemToLeaveOut(run, seat), toggleCounted);
  }
  const going: Run | TileRun = run;
  const { at } = event;
  return (going.medium === 'tiles' ? advanceWithTiles(going, event, at) : advanceOnScreen(going, event, at)) as Going;
}

/** The items that stopping now would leave. They are what is saved, so a closed page loses no response or cue. */
export function itemsIfStopped(run: Run | TileRun, at: Moment): readonly Item[] {
  return advance(run, { kind: 'stop', at }).items;
}
