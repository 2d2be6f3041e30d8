import type { Item } from '../../storage/item';
import { sameGrade } from './grade';
import { amend, NO_CUES, withCuesOf } from './log';
import { activityOf, type Moment, type Place, type RunEvent, type Score, type TileRun } from './run';
import { advanceTrial, callOf, fileInHand, gradeAsked, measured, putAway, scoredAs, setUp, stop } from './withTiles';

// Real tiles for a group: one set of tiles and one call at a time, and a place at the table for each seat.

export const seatsAt = ({ plan }: TileRun): number[] => plan.seats?.map(({ number }) => number) ?? [];

export function placeOf(run: TileRun, seat: number): Place {
  return run.places?.[seat] ?? { scored: 0, since: run.since };
}

/** Has the rules for one client act on a seat's place. */
function atPlace(run: TileRun, seat: number, act: (alone: TileRun) => TileRun): TileRun {
  const { scored, since, attempt, hand, items, logged } = act({ ...run, ...placeOf(run, seat), seat });
  return { ...run, items, logged, places: { ...run.places, [seat]: { scored, since, attempt, hand } } };
}

function atEachPlace(run: TileRun, act: (alone: TileRun) => TileRun): TileRun {
  return seatsAt(run).reduce((last, seat) => atPlace(last, seat, act), run);
}

const isPlayed = (item: Item): boolean => item.counted && !item.incomplete && item.result !== 'unfinished';

/** A seat's items in the step, those before a reload included. The step's length is for each seat. */
export function playedBy({ plan, items }: TileRun, seat: number): Item[] {
  return [...(plan.earlier ?? []), ...items].filter((item) => item.seat === seat && isPlayed(item));
}

const hasPlayedEnough = (run: TileRun, seat: number): boolean =>
  run.length !== null && playedBy(run, seat).length >= run.length;

const hasAnswered = (run: TileRun, seat: number): boolean => placeOf(run, seat).scored >= (callOf(run)?.items ?? 1);

const seatsBegun = (run: TileRun): number[] => seatsAt(run).filter((seat) => placeOf(run, seat).scored > 0);

/** In turns, a call of several tiles stays with the client who began it. */
export function canScore(run: TileRun, seat: number): boolean {
  const begun = seatsBegun(run);
  return !hasAnswered(run, seat) && (run.together === true || begun.length === 0 || begun.includes(seat));
}

/** Whose turn it is, going round the table. It is only a guide: anyone can be scored on a new call. */
export function seatUp(run: TileRun): number | undefined {
  if (run.together || run.trial) return undefined;
  const seats = seatsAt(run);
  const last = [...(run.plan.earlier ?? []), ...run.items].findLast(isPlayed)?.seat ?? -1;
  const round = [...seats.filter((seat) => seat > last), ...seats];
  return seatsBegun(run).find((seat) => !hasAnswered(run, seat)) ?? round.find((seat) => !hasPlayedEnough(run, seat));
}

function clearPlaces(run: TileRun, moment: Moment): TileRun {
  return atEachPlace(run, (alone) => ({ ...putAway(alone, moment), scored: 0, since: moment.ms }));
}

const isOver = (run: TileRun): boolean =>
  seatsAt(run).every((seat) => hasPlayedEnough(run, seat) && !placeOf(run, seat).attempt);

/** A client who was not scored on a call has no item for it. */
function nextCall(run: TileRun, moment: Moment): TileRun {
  const cleared = clearPlaces(run, moment);
  const next = { ...cleared, board: run.board + 1, callAt: run.callAt + 1, finished: isOver(cleared) };
  return callOf(next) ? next : setUp(next);
}

function onwardIfAnswered(run: TileRun, moment: Moment): TileRun {
  const asked = run.together ? seatsAt(run) : seatsBegun(run);
  return asked.length > 0 && asked.every((seat) => hasAnswered(run, seat)) ? nextCall(run, moment) : run;
}

function score(run: TileRun, seat: number, given: Score, moment: Moment): TileRun {
  if (!canScore(run, seat)) return run;
  const { board, callAt, kit, places } = run;
  const filed = atPlace(run, seat, (alone) => ({
    ...fileInHand(alone, scoredAs(alone, given), moment),
    scored: alone.scored + 1,
  }));
  const lastScore = { seat, id: (filed.items.at(-1) as Item).id, before: { board, callAt, kit, places } };
  return { ...onwardIfAnswered(filed, moment), lastScore };
}

/** Goes back to the call that was scored last. The score is kept but not counted, and its cues wait for the next. */
function takeBack(run: TileRun, moment: Moment): TileRun {
  if (!run.lastScore) return run;
  const { seat, id, before } = run.lastScore;
  const item = run.items.find((filed) => filed.id === id) as Item;
  // The unfound targets of a search are saved from its first score on, so they go with that score.
  const began = (before.places?.[seat]?.scored ?? 0) === 0 && before.board === run.board;
  const left = began ? atPlace(run, seat, (alone) => putAway(alone, moment)) : run;
  const items = left.items.map((filed, at) =>
    filed.id === id || at >= run.items.length ? { ...filed, counted: false, cues: NO_CUES } : filed,
  );
  const back = { ...run, ...before, items, ready: true, lastScore: undefined };
  return amend(back, seat, undefined, (logged) => withCuesOf(logged, item));
}

/** Six clocks and hands are more than one person can always see to, so a trial is saved with or without them. */
function advanceTrials(run: TileRun, event: RunEvent, moment: Moment): TileRun {
  if (event.kind === 'start-clocks') {
    const start = { kind: 'time-trial' } as const;
    return atEachPlace(run, (alone) => (alone.attempt ? alone : advanceTrial(alone, start, moment)));
  }
  const seat = seatsAt(run).find((number) => 'seat' in event && number === event.seat);
  if (seat === undefined) return run;
  if (event.kind !== 'save-trial') return atPlace(run, seat, (alone) => advanceTrial(alone, event, moment));
  const { attempt } = placeOf(run, seat);
  if (!attempt) return run;
  const saved = atPlace(run, seat, (alone) => fileInHand(alone, measured(attempt, moment), moment));
  return { ...saved, board: run.board + 1, finished: isOver(saved) };
}

export function advanceAroundTable(run: TileRun, event: RunEvent, moment: Moment): TileRun {
  if (event.kind === 'stop') return { ...atEachPlace(run, (alone) => stop(alone, moment)), finished: true };
  if (run.finished) return run;
  const grade = gradeAsked(run, event);
  if (grade) {
    if (sameGrade(activityOf(run), grade, run.grade)) return run;
    return setUp({ ...clearPlaces(run, moment), grade, board: run.board + 1, lastScore: undefined } as TileRun);
  }
  if (event.kind === 'time-up') return { ...run, length: 0 };
  if (event.kind === 'take-back') return takeBack(run, moment);
  if (!run.ready)
    return event.kind === 'ready' ? { ...clearPlaces(run, moment), ready: true, lastScore: undefined } : run;
  if (run.trial) return advanceTrials(run, event, moment);
  switch (event.kind) {
    case 'score':
      return event.seat !== undefined && seatsAt(run).includes(event.seat)
        ? score(run, event.seat, event.score, moment)
        : run;
    case 'together':
      return onwardIfAnswered({ ...run, together: event.on, lastScore: undefined }, moment);
    case 'next':
    case 'skip':
      return nextCall({ ...run, lastScore: undefined }, moment);
    default:
      return run;
  }
}
