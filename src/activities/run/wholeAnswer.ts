import type { ItemResult } from '../contract';
import { isLadder } from '../ids';
import { activityOf, type Run } from './run';

const MOST_PRESSES = 12;

/**
 * For the record of a ladder's item that is left before its end. Where an answer takes several presses, as on a keypad,
 * the turn knows only the next one. So the hints are followed, unseen, to what the item would have ended with.
 */
export function wholeAnswer(run: Run): Pick<ItemResult, 'answers' | 'choices'> {
  const activity = activityOf(run);
  if (!isLadder(activity.id) || activity.unfound) return {};
  let { state } = run.board;
  for (let press = 0; press < MOST_PRESSES; press++) {
    const turn = activity.turn(state);
    const id = turn.kind === 'choose' && !turn.betweenItems ? turn.right[0] : undefined;
    if (id === undefined) break;
    const reply = activity.step(state, { kind: 'choose', id }, run.limits);
    const [ended] = reply.ended ?? [];
    if (ended)
      return { ...(ended.answers && { answers: ended.answers }), ...(ended.choices && { choices: ended.choices }) };
    state = reply.state;
  }
  return {};
}
