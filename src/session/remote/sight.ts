import { idsMeant } from '../../activities/run/advance';
import { endedItems } from '../../activities/run/log';
import { isBoardOver, turnOf } from '../../activities/run/run';
import { personToMove } from '../../game/match/match';
import { lastRound } from '../../game/rules/game';
import { legalMoves } from '../../game/rules/view';
import { earlierItemMeant } from '../activityStep';
import type { OpenSession } from '../session';
import { stripOf } from '../strip';
import { turnMeant } from '../turns';
import type { Mark, Sight } from './messages';

export function markOf(session: OpenSession): Mark {
  const { step, stepsOpened: opened, seats } = session;
  const seat = seats[0].number;
  const turn = turnMeant(session, seat);
  if (turn) return { opened, inHand: turn.id, cued: turn.id, meant: turn.id };
  if (step?.run?.medium !== 'screen') return { opened };
  const { run } = step;
  const { cued, meant } = idsMeant(run);
  const inHand = `${run.board.number} ${endedItems(run).length}`;
  return { opened, inHand, cued, meant: earlierItemMeant(session, seat)?.id ?? meant };
}

/** The choices that are right, or in the game the tiles that fit. */
function answersOf({ step }: OpenSession): string[] {
  const { run, match } = step ?? {};
  if (match && personToMove(match) !== undefined)
    return [
      ...new Set(legalMoves(lastRound(match.game)).flatMap((move) => (move.kind === 'play' ? move.tile.id : []))),
    ];
  if (run?.medium !== 'screen' || run.finished || isBoardOver(run)) return [];
  const turn = turnOf(run);
  return turn.kind === 'choose' ? [...turn.right] : [];
}

/** What the therapist needs to know of the client's session, beside its picture. */
export function sightOf(session: OpenSession): Sight {
  const { step, holds } = session;
  return {
    mark: markOf(session),
    step: step && { at: step.at, strip: stripOf(session), answers: answersOf(session) },
    hidden: holds.includes('background'),
  };
}
