import { phrase } from '../../words/phrase';
import { PRAISE } from '../boards/praise';
import type { Action, Turn } from '../contract';
import { skillOfLadder, strandOfLadder } from '../ids';
import { climb, cuesOf, teach } from './cues';
import { startClock } from './deal';
import { fileUnfinished, record } from './record';
import { activityOf, hasGivenItsAnswer, turnOf, type Moment, type Run } from './run';

function isAllowed(run: Run, turn: Turn, action: Action): boolean {
  switch (action.kind) {
    case 'choose':
      return cuesOf(run).offered.has(action.id);
    case 'place':
      return cuesOf(run).offered.size > 0;
    case 'undo':
      return turn.kind === 'choose' && Boolean(turn.canUndo);
    case 'elapse':
      return turn.kind === 'wait' || (turn.kind === 'choose' && turn.deadline !== undefined);
    case 'settle':
      return turn.kind === 'simulate';
  }
}

/** A worked example stops after one item. A strand's board, or a ladder's of just two, is finished, to show what it is all for. */
function isExampleShown(run: Run): boolean {
  const activity = activityOf(run);
  const isPair = skillOfLadder(activity.id) && !activity.unfound && activity.itemCount?.(run.board.state) === 2;
  return run.board.example && !isPair && !strandOfLadder(activity.id);
}

/** Gives an action to the activity, and does all that follows from it: record, cue, feedback and sound. */
export function answer(before: Run, action: Action, moment: Moment): Run {
  const turn = turnOf(before);
  if (turn.kind === 'choose' && action.kind === 'choose' && turn.tooSoon?.ids.includes(action.id))
    return teach(before, turn.tooSoon.reminder);
  if (hasGivenItsAnswer(before) || !isAllowed(before, turn, action)) return before;
  const activity = activityOf(before);
  const reply = activity.step(before.board.state, action, before.limits);
  const { response, ended = [], state } = reply;
  const choice = action.kind === 'choose' ? action.id : action.kind;
  const judged = turn.kind === 'choose' && turn.quiet ? undefined : response;
  const missed = judged?.right === false;
  const beat = before.beat + 1;

  const ms = Math.round(moment.ms - (before.open.since ?? moment.ms));
  const made = [reply.givenUp, response].flatMap((one) => (one ? { choice, ms, ...one } : []));
  const responses = [...before.open.responses, ...made];
  const answered = turn.kind === 'choose' && made.length > 0 && { question: turn };
  const open = { ...before.open, responses, missed: missed ? choice : undefined, ...answered };
  let run = record({ ...before, beat, open }, ended, moment);

  const next = activity.turn(state);
  const boardOver = next.kind === 'done' || (ended.length > 0 && isExampleShown(run)) || hasGivenItsAnswer(run);
  // Help with a call, or with a question that another has settled, was not help with the seat's next item.
  const settled = run.seats.length > 0 && ended.length > 0 && next.kind !== 'choose';
  if (boardOver || settled || (turn.kind === 'choose' && turn.unscored)) run = fileUnfinished(run, moment);
  // A hint on how to begin, or on what to do in a wait, is no help with remembering.
  if (turn.kind === 'choose' && turn.betweenItems && next.inMind)
    run = { ...run, open: { ...run.open, rung: 0 }, feedback: undefined };
  run = { ...run, board: { ...run.board, state } };

  // One wrong pick among many tiles is part of searching; a second one is a call for help.
  const needsCue = missed && ended.length === 0 && (!judged.stray || responses.length > 1);
  // A wait that ends by itself leaves what was said on screen.
  run = needsCue ? climb(run) : { ...run, feedback: action.kind === 'elapse' ? run.feedback : undefined };

  const praise = judged?.right && PRAISE[run.items.length % PRAISE.length];
  const said = reply.feedback ?? (boardOver && (praise || run.board.example) ? phrase(praise || PRAISE[0]) : undefined);
  const tone = boardOver && (run.board.example || !missed) ? 'right' : 'teach';
  if (said) run = { ...run, feedback: { phrase: said, tone, beat } };

  const effect = reply.effect ?? (judged?.right ? 'chime' : undefined);
  return startClock(effect ? { ...run, sound: { effect, beat } } : run, moment);
}
