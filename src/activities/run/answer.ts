import { phrase } from '../../words/phrase';
import type { Action, Turn } from '../contract';
import { climb, cuesOf } from './cues';
import { startClock, turnOf } from './deal';
import { keepLateStrays, record } from './record';
import type { Moment, Run } from './run';

const PRAISE = ['runner.say.right.a', 'runner.say.right.b', 'runner.say.right.c'] as const;

function isAllowed(run: Run, turn: Turn, action: Action): boolean {
  switch (action.kind) {
    case 'choose':
      return cuesOf(run).offered.has(action.id);
    case 'place':
      return cuesOf(run).offered.size > 0;
    case 'undo':
      return turn.kind === 'choose' && Boolean(turn.canUndo);
    case 'elapse':
      return turn.kind === 'wait';
    case 'settle':
      return turn.kind === 'simulate';
  }
}

/** Gives an action to the activity, and does all that follows from it: record, cue, feedback and sound. */
export function answer(before: Run, action: Action, moment: Moment): Run {
  const turn = turnOf(before);
  if (!isAllowed(before, turn, action)) return before;
  const { activity } = before.plan;
  const step = activity.step(before.board.state, action, before.limits);
  const { response, ended = [] } = step;
  const choice = action.kind === 'choose' ? action.id : action.kind;
  const judged = turn.kind === 'choose' && turn.quiet ? undefined : response;
  const missed = judged?.right === false;

  const ms = Math.round(moment.ms - (before.open.since ?? moment.ms));
  const responses = response ? [...before.open.responses, { choice, ms, ...response }] : before.open.responses;
  let run = record(
    { ...before, open: { ...before.open, responses, missed: missed ? choice : undefined } },
    ended,
    moment,
  );
  run = { ...run, board: { ...run.board, state: step.state } };

  // One wrong pick among many tiles is part of searching; a second one is a call for help.
  const needsCue = missed && ended.length === 0 && (!judged.stray || responses.length > 1);
  // A wait that ends by itself leaves what was said on screen.
  run = needsCue ? climb(run) : { ...run, feedback: action.kind === 'elapse' ? run.feedback : undefined };

  const boardOver = turnOf(run).kind === 'done' || (run.board.example && ended.length > 0);
  if (boardOver) run = keepLateStrays(run);
  const praise = judged?.right && PRAISE[run.items.length % PRAISE.length];
  const said = step.feedback ?? (boardOver && (praise || run.board.example) ? phrase(praise || PRAISE[0]) : undefined);
  const closesExample = run.board.example && boardOver;
  if (said)
    run = { ...run, feedback: { phrase: said, tone: closesExample || (boardOver && !missed) ? 'right' : 'teach' } };

  const effect = step.effect ?? (judged?.right ? 'chime' : undefined);
  return startClock(effect ? { ...run, sound: { effect } } : run, moment);
}

/** Whether the board waits only for `next`. A worked example is over after one item. */
export function isBoardOver(run: Run): boolean {
  return turnOf(run).kind === 'done' || (run.board.example && run.feedback?.tone === 'right');
}
