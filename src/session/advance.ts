import { seatOnClock } from '../game/match/match';
import { isFinished } from '../game/rules/game';
import { GAME, isOwn } from '../storage/item';
import type { PlanStep } from '../storage/records/plan';
import type { SessionStep } from '../storage/records/session';
import { advanceRun, fileRun, leaveOut, startOnScreen, startWithTiles } from './activityStep';
import { catchUp } from './catchUp';
import { amendItem, filePlayed, followSteps } from './elsewhere';
import { advanceGame, savedGameOf, startGame } from './gameStep';
import { abandonClocks, tapGoal } from './ownStep';
import {
  changeRecords,
  changeStep,
  isDayOver,
  itemsOfStep,
  seatNumbered,
  timeOf,
  waitingSteps,
  type OpenSession,
  type SessionEvent,
} from './session';
import { canPlay } from './steps';
import { amendTurn, followTurn } from './turns';

export function openStepOf({ step, seats }: OpenSession): SessionStep | undefined {
  return step && seats[0].record.steps[step.at];
}

/** Whether the open step is one of the therapist's own goals. */
export function isTallying(session: OpenSession): boolean {
  const step = openStepOf(session);
  return step !== undefined && isOwn(step);
}

/** Whether playing time passes. */
export function isRunning(session: OpenSession): boolean {
  const { step, holds } = session;
  if (!step || holds.length > 0) return false;
  if (isTallying(session)) return true;
  const { run, match } = step;
  if (match) return !isFinished(match.game);
  return run !== undefined && !run.finished && (run.medium === 'screen' || run.ready);
}

/** The playing time left to a step that is set in minutes. */
export function msLeft(session: OpenSession): number | undefined {
  const step = openStepOf(session);
  return step?.length.unit === 'minutes' ? Math.round(step.length.amount * 60_000) - step.activeMs : undefined;
}

const isTimeUp = (session: OpenSession): boolean => (msLeft(session) ?? 1) <= 0;

function passTime(session: OpenSession, now: number): OpenSession {
  const passed = Math.round(now - session.now);
  if (!(passed > 0)) return session;
  const later = { ...session, now: session.now + passed };
  const { step } = session;
  if (!step || !isRunning(session)) return later;
  const onClock = step.match !== undefined && seatOnClock(step.match) !== undefined;
  const timed = { ...later, step: { ...step, ms: step.ms + passed, turnMs: step.turnMs + (onClock ? passed : 0) } };
  return changeStep(timed, step.at, ({ activeMs }) => ({ activeMs: activeMs + passed }));
}

function open(before: OpenSession, at: number): OpenSession {
  const planned = before.seats[0].record.steps[at];
  if (!planned || before.step) return before;
  const step = { at, ms: 0, turnMs: 0, resumed: planned.status !== 'waiting' };
  const opened = { ...before, step, stepsOpened: before.stepsOpened + 1 };
  const session = changeStep(opened, at, ({ status }) => ({ status: status === 'done' ? status : 'started' }));
  if (planned.activity === GAME) return followTurn(startGame(session, step));
  return planned.medium === 'tiles' ? startWithTiles(session, step) : session;
}

/** Steps merge by their place, so one is only ever added at the end, and for every seat. */
function add(session: OpenSession, step: PlanStep, unopened = false): OpenSession {
  if (session.step || !session.seats.every((seat) => canPlay(step, seat))) return session;
  const added = changeRecords(session, ({ steps }) => ({ steps: [...steps, ...waitingSteps([step])] }));
  return unopened ? added : open(added, session.seats[0].record.steps.length);
}

function leave(before: OpenSession): OpenSession {
  const session = abandonClocks(fileRun(before, before.step?.run));
  const game = savedGameOf(session);
  const games = game ? [...session.games.filter(({ id }) => id !== game.id), game] : session.games;
  return { ...session, games, step: undefined, holds: session.holds.filter((why) => why === 'background') };
}

function closeStep(session: OpenSession, at: number): OpenSession {
  const played = itemsOfStep(session, at).length > 0;
  return changeStep(session, at, () => ({ status: played ? 'done' : 'skipped' }));
}

function end(before: OpenSession): OpenSession {
  const closed = before.seats[0].record.steps.reduce((session, _, at) => closeStep(session, at), leave(before));
  return changeRecords(closed, () => ({ endedAt: timeOf(closed) }));
}

function apply(session: OpenSession, event: SessionEvent): OpenSession {
  const { step } = session;
  switch (event.kind) {
    case 'open':
      return open(session, event.at);
    case 'add':
      return add(session, event.step, event.unopened);
    case 'tally':
      return tapGoal(session, event.seat, event.goal, event.tap);
    case 'close':
      return step ? closeStep(leave(session), step.at) : session;
    case 'leave':
      return leave(session);
    case 'end':
      return end(session);
    case 'tick':
      return session;
    case 'hold': {
      const others = session.holds.filter((why) => why !== event.why);
      const held = { ...session, holds: event.on ? [...others, event.why] : others };
      return event.on && session.holds.length === 0 ? advanceRun(held, { kind: 'break' }) : held;
    }
    case 'fit':
      if (!step || step.match || isTallying(session)) return session;
      if (step.run) return advanceRun(session, event);
      return startOnScreen({ ...session, input: event.input }, step, event.limits, event.aids);
    case 'cue':
    case 'dont-count': {
      const seat = seatNumbered(session, event.seat);
      // A cue on her own goals names its goal, and so comes as a tap.
      if (!seat || isTallying(session)) return session;
      if (step?.match) return amendTurn(session, event.seat, event.kind === 'cue' ? event.cue : event.kind);
      return event.kind === 'cue' ? advanceRun(session, event) : leaveOut(session, event.seat);
    }
    case 'run':
      return advanceRun({ ...session, input: event.input ?? session.input }, event.event);
    case 'match': {
      const { input = session.input, marked = session.marked } = event;
      return advanceGame({ ...session, input, marked }, event.event, event.input !== undefined, isTimeUp(session));
    }
    case 'note': {
      const note = { time: timeOf(session), text: event.text.trim() };
      const noted = changeRecords(session, ({ quickNotes }) => ({ quickNotes: [...quickNotes, note] }), event.seat);
      return note.text ? noted : session;
    }
    case 'catch-up':
      return catchUp(session, event.stored);
    case 'amend':
      return amendItem(session, event.seat, event.id, event.change);
    case 'steps':
      return followSteps(session, event.steps);
    case 'other-screen':
      return changeRecords(session, () => ({ otherScreen: true, service: event.remote ? 'remote' : 'individual' }));
    case 'played':
      return filePlayed(session, event.played);
  }
}

/**
 * A whole session as one pure step: timers, cues, corrections, and whose record gets what. `now` is in
 * milliseconds since 1970. After any event, each seat's record and items are ready to be saved as they stand.
 */
export function advanceSession(before: OpenSession, event: SessionEvent & { readonly now: number }): OpenSession {
  if (before.lapsed) return before;
  if (!before.undated && isDayOver(before.seats[0].record, event.now)) return { ...leave(before), lapsed: true };
  const applied = apply(passTime(before, event.now), event);
  if (event.kind === 'catch-up') return applied;
  const session = isTimeUp(applied) ? advanceRun(applied, { kind: 'time-up' }) : applied;
  return fileRun(session, before.step?.run);
}
